package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RawTextsTest {
    @TempDir
    Path folder;

    @Test
    void aLanguageWithNoModelFailsUnlessAModelIsNamed() throws IOException {
        Path german = Files.writeString(
                folder.resolve("a.txt"), "Der Müller hat sein Pferd verkauft, und er war nicht froh, dass es weg ist.");
        Files.writeString(folder.resolve("b.txt"), "Lea waved. She left.");
        Run run = Run.of("resolve", folder, "--keep-going");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(german + ":1: the text seems to be German", "--lang de");
        assertThat(run.out()).contains("Lea").doesNotContain("Pferd");
        assertThat(Run.of("resolve", german, "--model", "en").status()).isZero();
    }

    @Test
    void aLabelIsShownOnce() throws IOException {
        Path play = Files.writeString(folder.resolve("play.txt"), "IDA: Who is there?\nTOM: Nobody.\n");
        assertThat(Run.of("resolve", play).out()).containsOnlyOnce("IDA:").containsOnlyOnce("TOM:");
    }

    @Test
    void aRefusalSaysHowToReadTheFileAllTheSame() throws IOException {
        Path guide = Files.writeString(folder.resolve("guide.rst"), "Boats\n=====\n");
        assertThat(Run.of("resolve", guide).err()).contains("reStructuredText", "--from text");
    }
}
