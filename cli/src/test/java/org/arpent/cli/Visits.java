package org.arpent.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/**
 * A generated corpus in the CoNLL-2012 layout, of the pattern "Lea met Tom. She smiled." A pronoun refers to the last
 * subject, and a name to its other occurrences.
 */
final class Visits {
    private static final List<String> NAMES = List.of("Lea", "Ada", "Eva", "Ida", "Una");

    private Visits() {}

    /** Two documents in three are of the genre {@code tale}, the others of {@code a_b&c}. */
    static Path write(Path file, int documents, long seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder();
        for (int document = 0; document < documents; document++) {
            String id = (document % 3 == 2 ? "a_b&c/" : "tale/") + seed + "-" + document;
            text.append("#begin document (").append(id).append("); part 000\n");
            for (int visit = 0; visit < 6; visit++) {
                int host = random.nextInt(NAMES.size());
                int guest = (host + 1 + random.nextInt(NAMES.size() - 1)) % NAMES.size();
                text.append("""
                        %1$s 0 0 %2$s NNP (TOP(S(NP*) - - - - (PERSON) (%3$d)
                        %1$s 0 1 met VBD (VP* - - - - * -
                        %1$s 0 2 %4$s NNP (NP*)) - - - - (PERSON) (%5$d)
                        %1$s 0 3 . . *)) - - - - * -

                        %1$s 0 0 She PRP (TOP(S(NP*) - - - - * (%3$d)
                        %1$s 0 1 smiled VBD (VP*) - - - - * -
                        %1$s 0 2 . . *)) - - - - * -

                        """.formatted(id, NAMES.get(host), host, NAMES.get(guest), guest));
            }
            text.append("#end document\n");
        }
        return Files.writeString(file, text);
    }
}
