package org.arpent.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.arpent.Trainer;
import org.junit.jupiter.api.Test;

class ProgressBarsTest {
    @Test
    void isBriefInALog() {
        assertThat(aStepEachSecond(false)).containsExactly("Tagging: 75%, 0:10 left", "Tagging: done in 0:40");
    }

    @Test
    void drawsABarOnATerminal() {
        List<String> shown = aStepEachSecond(true);
        assertThat(shown.get(19)).startsWith("Tagging ").endsWith("[##########          ]  50%, 0:20 left");
        assertThat(shown.get(39)).endsWith("100% in 0:40\n");
        assertThat(shown).allMatch(line -> line.length() < 80);
    }

    @Test
    void tellsOfADownloadAtOnce() {
        List<String> shown = new ArrayList<>();
        Trainer.Listener progress = new ProgressBars(false, shown::add, () -> 0);
        progress.report("downloading 501 MB: roberta-base", 0, 501);
        progress.report("downloading 501 MB: roberta-base", 9, 501);
        assertThat(shown).containsExactly("downloading 501 MB: roberta-base: 0%");
    }

    private static List<String> aStepEachSecond(boolean redraws) {
        List<String> shown = new ArrayList<>();
        AtomicLong clock = new AtomicLong();
        Trainer.Listener progress = new ProgressBars(redraws, shown::add, clock::get);
        for (int step = 0; step <= 40; step++) {
            clock.set(Duration.ofSeconds(step).toNanos());
            progress.report("Tagging", step, 40);
        }
        return shown;
    }
}
