package org.arpent.spark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.spark.sql.types.StructType;
import org.arpent.rewrite.Chunker;
import org.jspecify.annotations.Nullable;

/** The options of {@code chunk} as the fields of a struct, so that each has its own type and a title may be a column. */
final class ChunkOptions {
    private static final List<String> NAMES =
            Chunker.OPTIONS.stream().map(name -> name.replace('-', '_')).toList();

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
        Map<String, String> options = new HashMap<>();
        String[] names = fields.fieldNames();
        for (int field = 0; field < names.length; field++) {
            String value = Objects.toString(values.apply(field), "");
            if (!value.isEmpty()) {
                options.put(names[field].replace('_', '-'), value);
            }
        }
        return Chunker.of(options);
    }
}
