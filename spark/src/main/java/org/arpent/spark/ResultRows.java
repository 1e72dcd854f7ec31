package org.arpent.spark;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.arpent.EntityCollector;
import org.arpent.ModelUnavailableException;
import org.arpent.Resolution;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.format.Limits;
import org.arpent.format.ResultSchema;
import org.arpent.rewrite.Chunker;
import org.jspecify.annotations.Nullable;

/** Results as Spark's rows: the fields of {@link ResultSchema}, and an {@code error}. */
final class ResultRows {
    /** Fields of the JSON that have no column: a row has its input beside it, and the others are rarely wanted. */
    private static final Set<String> JSON_ONLY = Set.of(
            "id", "text", "turns", "entities.mentions.parts", "entities.mentions.alternatives", "chunks.document");

    static final StructType SCHEMA = struct(ResultSchema.fields(), "");

    static final StructType CHUNKS = new StructType()
            .add("chunks", DataTypes.createArrayType(struct(ResultSchema.chunkFields(), "chunks.")))
            .add("warnings", DataTypes.createArrayType(DataTypes.StringType))
            .add("error", DataTypes.StringType);

    private static final StructType SUMMARY =
            new StructType().add("names", DataTypes.StringType).add("error", DataTypes.StringType);

    private ResultRows() {}

    /** The cell is a text, a document, a file's bytes or null. A file's row has the prose into which its offsets point. */
    static Row resolve(Function<Document, Resolution> resolver, @Nullable Object cell) {
        return attempt(SCHEMA, () -> {
            Resolution resolution = resolve(resolver, Input.of(cell));
            Map<String, Object> values = new HashMap<>(ResultSchema.values(resolution));
            values.put(
                    "extracted", cell instanceof byte[] ? resolution.document().text() : null);
            return values;
        });
    }

    static Row chunk(Function<Document, Resolution> resolver, Chunker chunker, @Nullable Object cell) {
        return attempt(CHUNKS, () -> {
            Resolution resolution = resolve(resolver, Input.of(cell));
            List<Map<String, Object>> chunks = chunker.chunk(resolution).stream()
                    .map(chunk -> ResultSchema.values(resolution, chunk))
                    .toList();
            return Map.of("chunks", chunks, "warnings", resolution.warnings());
        });
    }

    /** What a cell brings to the table of a collection; nothing if it cannot be resolved. */
    static Optional<String> summary(Function<Document, Resolution> resolver, @Nullable Object cell) {
        Row row = attempt(SUMMARY, () -> Map.of("names", EntityCollector.summary(resolve(resolver, Input.of(cell)))));
        return Optional.ofNullable(row.getString(0));
    }

    private static Resolution resolve(Function<Document, Resolution> resolver, Input input) {
        int limit = Limits.DEFAULT.characters();
        if (input.document().text().length() > limit) {
            throw new InputException("", "the document has more than " + limit + " characters, which is the limit");
        }
        return input.withWarnings(resolver.apply(input.document()));
    }

    private static Row attempt(StructType schema, Supplier<Map<String, Object>> work) {
        try {
            return row(schema, work.get());
        } catch (ModelUnavailableException e) {
            // Every other row would fail too.
            throw e;
        } catch (InputException e) {
            return error(schema, Input.reason(e));
        } catch (RuntimeException | StackOverflowError e) {
            return error(schema, "cannot be resolved: " + e);
        }
    }

    static Row error(String message) {
        return error(SCHEMA, message);
    }

    private static Row error(StructType schema, String message) {
        Object[] cells = new Object[schema.size()];
        cells[schema.fieldIndex("error")] = message;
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
            // Columns keep their places, so later fields come after the error and the prose of a file.
            struct = name.equals("warnings") ? struct.add("error", DataTypes.StringType) : struct;
            struct = name.equals("quotations") ? struct.add("extracted", DataTypes.StringType) : struct;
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
