package org.arpent.spark;

import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.ScalarFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.arpent.rewrite.Chunker;
import org.jspecify.annotations.Nullable;

/**
 * {@code chunk} in SQL, of a text and perhaps its options, a model and entities. The options are a struct, or else a size and
 * an overlap. A null stands for the default.
 */
record ChunkFunction(int arity, boolean binary, @Nullable StructType options)
        implements SqlFunction, ScalarFunction<InternalRow> {

    @Override
    public String name() {
        return "chunk";
    }

    @Override
    public String description() {
        return "chunk(text [, options [, model [, entities]]]) cuts a text into pieces for a search index;"
                + " the options are a struct, or a size and an overlap";
    }

    @Override
    public BoundFunction bind(StructType arguments) {
        StructType struct =
                arguments.size() > 1 && arguments.fields()[1].dataType() instanceof StructType fields ? fields : null;
        checkArity(arguments, struct == null ? 5 : 4);
        if (struct != null) {
            ChunkOptions.check(struct);
        }
        return new ChunkFunction(arguments.size(), Input.isBinary(arguments), struct);
    }

    @Override
    public DataType[] inputTypes() {
        return options != null ? typesWith(options) : typesWith(DataTypes.IntegerType, DataTypes.IntegerType);
    }

    @Override
    public DataType resultType() {
        return ResultRows.CHUNKS;
    }

    /** It is, but Spark would then copy the call into each filter on its result, and do the work again. */
    @Override
    public boolean isDeterministic() {
        return false;
    }

    @Override
    public InternalRow produceResult(InternalRow input) {
        TaskResolver resolver = TaskResolver.of(input, options == null ? 3 : 2);
        return SqlFunction.struct(ResultRows.chunk(resolver.load(), chunker(input), Input.firstCell(input, binary)));
    }

    private Chunker chunker(InternalRow input) {
        StructType fields = options;
        if (fields == null || !has(input, 1)) {
            return Chunker.DEFAULT.withSize(
                    has(input, 1) ? input.getInt(1) : Chunker.DEFAULT_SIZE,
                    fields == null && has(input, 2) ? input.getInt(2) : 0);
        }
        InternalRow values = input.getStruct(1, fields.size());
        return ChunkOptions.chunker(fields, field -> values.get(field, fields.fields()[field].dataType()));
    }

    private boolean has(InternalRow input, int argument) {
        return argument < arity && !input.isNullAt(argument);
    }
}
