package org.arpent.spark;

import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.ScalarFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;

/** {@code resolve} in SQL, of a text and perhaps a model and a table of entities. A null stands for the default. */
record ResolveFunction(int arity, boolean binary) implements SqlFunction, ScalarFunction<InternalRow> {

    @Override
    public String name() {
        return "resolve";
    }

    @Override
    public String description() {
        return "resolve(text [, model [, entities]]) gives the entities of a text";
    }

    @Override
    public BoundFunction bind(StructType arguments) {
        checkArity(arguments, 3);
        return new ResolveFunction(arguments.size(), Input.isBinary(arguments));
    }

    @Override
    public DataType[] inputTypes() {
        return typesWith();
    }

    @Override
    public DataType resultType() {
        return ResultRows.SCHEMA;
    }

    /** It is, but Spark would then copy the call into each filter on its result, and do the work again. */
    @Override
    public boolean isDeterministic() {
        return false;
    }

    @Override
    public InternalRow produceResult(InternalRow input) {
        return SqlFunction.struct(ResultRows.resolve(TaskResolver.of(input, 1).load(), Input.firstCell(input, binary)));
    }
}
