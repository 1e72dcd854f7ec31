package org.arpent.spark;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.spark.sql.types.StructType;
import org.arpent.rewrite.Chunker;
import org.jspecify.annotations.Nullable;

/** The options of {@code chunk} as the fields of a struct, so that each has its own type and a title may be a column. */
final class ChunkOptions {
    private static final List<String> NAMES =
            List.of("size", "overlap", "context_size", "tokenizer", "title", "rewrite", "threshold", "speakers");

    private ChunkOptions() {}

    /** Throws {@link IllegalArgumentException} if a field is no option. */
    static void check(StructType fields) {
        for (String name : fields.fieldNames()) {
            if (!NAMES.contains(name)) {
                throw new IllegalArgumentException(
                        "chunk has no option '" + name + "'; it has " + String.join(", ", NAMES));
            }
        }
    }

    /** Takes the value of the field at each index, where null stands for the default. */
    static Chunker chunker(StructType fields, IntFunction<@Nullable Object> values) {
        check(fields);
        Chunker chunker = Chunker.DEFAULT;
        int size = Chunker.DEFAULT_SIZE;
        int overlap = 0;
        String[] names = fields.fieldNames();
        for (int field = 0; field < names.length; field++) {
            String value = Objects.toString(values.apply(field), "");
            switch (value.isEmpty() ? "" : names[field]) {
                case "size" -> size = Integer.parseInt(value);
                case "overlap" -> overlap = Integer.parseInt(value);
                case "context_size" -> chunker = chunker.withContextSize(Integer.parseInt(value));
                case "tokenizer" -> chunker = chunker.withTokenizer(value);
                case "title" -> chunker = chunker.withTitle(value);
                case "rewrite" -> chunker = chunker.withRewriting(flag("rewrite", value));
                case "threshold" -> chunker = chunker.withThreshold(Double.parseDouble(value));
                case "speakers" -> chunker = chunker.withSpeakers(flag("speakers", value));
                default -> {}
            }
        }
        return chunker.withSize(size, overlap);
    }

    private static boolean flag(String name, String value) {
        if (!value.equals("true") && !value.equals("false")) {
            throw new IllegalArgumentException(name + " is true or false, and not " + value);
        }
        return value.equals("true");
    }
}
