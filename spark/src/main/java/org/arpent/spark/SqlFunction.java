package org.arpent.spark;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.ScalarFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** {@code resolve} in SQL, of a text and perhaps a model and a table of entities. A null stands for the default. */
record SqlFunction(int arity, boolean binary) implements UnboundFunction, ScalarFunction<InternalRow> {
    static final String NAME = "resolve";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String canonicalName() {
        return "org.arpent." + NAME;
    }

    @Override
    public String description() {
        return "resolve(text [, model [, entities]]) gives the entities of a text";
    }

    @Override
    public BoundFunction bind(StructType arguments) {
        if (arguments.size() < 1 || arguments.size() > 3) {
            throw new UnsupportedOperationException(description());
        }
        return new SqlFunction(arguments.size(), Input.isBinary(arguments));
    }

    @Override
    public DataType[] inputTypes() {
        return Arrays.copyOf(new DataType[] {Input.type(binary), DataTypes.StringType, DataTypes.StringType}, arity);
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
        return struct(ResultRows.resolve(TaskResolver.of(input, 1).load(), Input.firstCell(input, binary)));
    }

    static InternalRow struct(Row row) {
        return new GenericInternalRow(IntStream.range(0, row.size())
                .mapToObj(field -> internal(row.get(field)))
                .toArray());
    }

    /** A value as Spark holds it inside a query. */
    private static @Nullable Object internal(@Nullable Object value) {
        if (value instanceof Object[] array) {
            return new GenericArrayData(
                    Arrays.stream(array).map(SqlFunction::internal).toArray());
        }
        if (value instanceof String string) {
            return UTF8String.fromString(string);
        }
        return value instanceof Row row ? struct(row) : value;
    }
}
