package org.arpent.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small CoNLL-2012 files. */
final class Columns {
    private Columns() {}

    /** Each document reads {@code name word word/(1) ...}: after a slash comes the word's coreference cell. */
    static Path write(Path file, String... documents) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String document : documents) {
            String[] words = document.split(" ");
            text.append("#begin document (").append(words[0]).append("); part 000\n");
            for (int i = 1; i < words.length; i++) {
                String cells = words[i].contains("/") ? words[i].replace('/', '\t') : words[i] + "\t-";
                text.append(words[0] + "\t0\t" + (i - 1) + "\t" + cells + "\n");
            }
            text.append("\n#end document\n");
        }
        return Files.writeString(file, text);
    }
}
