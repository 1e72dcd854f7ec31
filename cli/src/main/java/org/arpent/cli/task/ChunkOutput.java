package org.arpent.cli.task;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import org.arpent.Resolution;
import org.arpent.format.ResultSchema;
import org.arpent.rewrite.Chunk;

/** Writes the pieces of a document, for {@code chunk} and its route. */
public final class ChunkOutput {
    /** Ends each piece in plain text. A blank line would not do, since a piece may hold several paragraphs. */
    private static final String RULE = "\n\n-----\n\n";

    private ChunkOutput() {}

    public static void write(
            Resolution resolution, List<Chunk> chunks, boolean json, Writer out, Consumer<String> warnings)
            throws IOException {
        for (Chunk chunk : chunks) {
            if (json) {
                ResultSchema.write(resolution, chunk, out, warnings);
            } else {
                out.append(chunk.text()).append(RULE);
            }
        }
    }
}
