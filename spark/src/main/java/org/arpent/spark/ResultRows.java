package org.arpent.spark;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.format.Limits;
import org.arpent.format.ResultSchema;
import org.jspecify.annotations.Nullable;

/** Results as Spark's rows: the fields of {@link ResultSchema}, and an {@code error}. */
final class ResultRows {
    /** Fields of the JSON that have no column: a row has its input beside it, and the others are rarely wanted. */
    private static final Set<String> JSON_ONLY =
            Set.of("id", "text", "turns", "entities.mentions.parts", "entities.mentions.alternatives");

    static final StructType SCHEMA = struct(ResultSchema.fields(), "");

    private ResultRows() {}

    static Row resolve(Resolver resolver, @Nullable String text) {
        return text == null ? error("the text is null") : resolve(resolver, Document.of("", text));
    }

    static Row resolve(Resolver resolver, Document document) {
        int limit = Limits.DEFAULT.characters();
        if (document.text().length() > limit) {
            return error("the document has more than " + limit + " characters, which is the limit");
        }
        try {
            return row(SCHEMA, ResultSchema.values(resolver.resolve(document)));
        } catch (RuntimeException | StackOverflowError e) {
            return error("cannot be resolved: " + e);
        }
    }

    static Row error(String message) {
        Object[] cells = new Object[SCHEMA.size()];
        cells[SCHEMA.fieldIndex("error")] = message;
        return RowFactory.create(cells);
    }

    private static StructType struct(List<ResultSchema.Field> fields, String path) {
        StructType struct = new StructType();
        for (ResultSchema.Field field : fields) {
            String name = path + field.name();
            DataType type =
                    switch (field.type()) {
                        case STRING -> DataTypes.StringType;
                        case INTEGER -> DataTypes.IntegerType;
                        case NUMBER -> DataTypes.DoubleType;
                        case OBJECT -> struct(field.fields(), name + ".");
                    };
            if (!JSON_ONLY.contains(name)) {
                struct = struct.add(field.name(), field.list() ? DataTypes.createArrayType(type) : type);
            }
            // Columns keep their places, so later fields come after the error.
            struct = name.equals("warnings") ? struct.add("error", DataTypes.StringType) : struct;
        }
        return struct;
    }

    private static Row row(StructType struct, Map<?, ?> values) {
        return RowFactory.create(Arrays.stream(struct.fields())
                .map(field -> cell(field.dataType(), values.get(field.name())))
                .toArray());
    }

    /** A list that the JSON leaves out is an empty array. */
    private static @Nullable Object cell(DataType type, @Nullable Object value) {
        if (type instanceof ArrayType array) {
            List<?> items = value instanceof List<?> list ? list : List.of();
            return items.stream().map(item -> cell(array.elementType(), item)).toArray();
        }
        return value instanceof Map<?, ?> values ? row((StructType) type, values) : value;
    }
}
