package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of docs/annotating.md in order, and checks what the page says of them. */
class AnnotatingTutorialTest {
    private static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));
    private static final Pattern COMMAND = Pattern.compile("(?m)^(?:\\$ )?\\./arpent (.*)");
    private static final Pattern CONLL = Pattern.compile("CoNLL +([\\d.]+)\\n");

    @TempDir
    Path folder;

    @Test
    void theLoopEndsInABetterModel() throws IOException {
        List<Double> scores = new ArrayList<>();
        for (Matcher line = COMMAND.matcher(Files.readString(ROOT.resolve("docs/annotating.md"))); line.find(); ) {
            Run run = Run.of(
                    Stream.of(line.group(1).split(" ")).map(this::argument).toArray());
            assertThat(run.status()).as("%s: %s", line.group(), run.err()).isZero();
            if (line.group(1).startsWith("score ")) {
                CONLL.matcher(run.out()).results().forEach(score -> scores.add(Double.valueOf(score.group(1))));
            }
        }
        assertThat(folder.resolve("drafts").toFile().list()).hasSize(4);
        assertThat(folder.resolve("differences.html")).content().contains("class=\"entity unmatched\"");
        assertThat(scores).hasSize(2);
        assertThat(scores.get(1)).isGreaterThan(scores.get(0) + 10);
    }

    /** The examples are read from the checkout, and all that is written goes to a temporary folder. */
    private Object argument(String word) {
        if (word.startsWith("examples/")) {
            return ROOT.resolve(word);
        }
        return word.equals("drafts") || word.contains(".") ? folder.resolve(word) : word;
    }
}
