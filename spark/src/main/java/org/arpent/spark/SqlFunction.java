package org.arpent.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * A function of the {@link Catalog}. Its first argument is a text or a file's bytes, and its last two, which may be left out,
 * are a model and a table of entities. The same class serves before and after Spark has bound it to a call's arguments.
 */
interface SqlFunction extends UnboundFunction, BoundFunction {
    /** How many arguments the call has. */
    int arity();

    /** Whether the first is a file's bytes. */
    boolean binary();

    @Override
    default String canonicalName() {
        return "org.arpent." + name();
    }

    /** Refuses a call that has no text, or more arguments than this. */
    default void checkArity(StructType arguments, int most) {
        if (arguments.size() < 1 || arguments.size() > most) {
            throw new UnsupportedOperationException(description());
        }
    }

    /** The types of the call's arguments, given those of the function's own, which come between the text and the model. */
    default DataType[] typesWith(DataType... own) {
        List<DataType> all = new ArrayList<>(List.of(Input.type(binary()), DataTypes.StringType, DataTypes.StringType));
        all.addAll(1, List.of(own));
        return all.subList(0, arity()).toArray(DataType[]::new);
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
