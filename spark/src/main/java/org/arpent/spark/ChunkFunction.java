package org.arpent.spark;

import java.util.Arrays;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.ScalarFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.arpent.rewrite.Chunker;

/** {@code chunk} in SQL, of a text and perhaps a size, an overlap, a model and entities. A null stands for the default. */
record ChunkFunction(int arity, boolean binary) implements UnboundFunction, ScalarFunction<InternalRow> {
    static final String NAME = "chunk";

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
        return "chunk(text [, size [, overlap [, model [, entities]]]]) cuts a text into pieces that stand alone";
    }

    @Override
    public BoundFunction bind(StructType arguments) {
        if (arguments.size() < 1 || arguments.size() > 5) {
            throw new UnsupportedOperationException(description());
        }
        return new ChunkFunction(arguments.size(), Input.isBinary(arguments));
    }

    @Override
    public DataType[] inputTypes() {
        DataType[] all = {
            Input.type(binary), DataTypes.IntegerType, DataTypes.IntegerType, DataTypes.StringType, DataTypes.StringType
        };
        return Arrays.copyOf(all, arity);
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
        Chunker chunker = Chunker.DEFAULT.withSize(
                has(input, 1) ? input.getInt(1) : Chunker.DEFAULT_SIZE, has(input, 2) ? input.getInt(2) : 0);
        String model = has(input, 3) ? input.getString(3) : ExecutorModels.AUTOMATIC;
        TaskResolver resolver = TaskResolver.of(model, has(input, 4) ? input.getString(4) : "");
        return SqlFunction.struct(ResultRows.chunk(resolver.load(), chunker, Input.firstCell(input, binary)));
    }

    private boolean has(InternalRow input, int argument) {
        return argument < arity && !input.isNullAt(argument);
    }
}
