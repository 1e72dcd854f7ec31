package org.arpent.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arpent.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecipeCacheTest {
    @Test
    void aStepRunsAgainOnlyIfItFailedOrItsInputsChanged(@TempDir Path folder) throws IOException {
        RecipeCache cache = new RecipeCache(folder);
        List<Document> input = List.of(Document.of("a", "Lea left."));
        assertThatIOException()
                .isThrownBy(() -> cache.file("step", input, file -> {
                    Files.writeString(file, "half");
                    throw new IOException("the disk is full");
                }));
        assertThat(cache.file("step", input, file -> Files.writeString(file, "first")))
                .hasContent("first");
        assertThat(cache.file("step", input, file -> Files.writeString(file, "second")))
                .hasContent("first");
        assertThat(cache.file("step", List.of(Document.of("a", "Lea came.")), file -> Files.writeString(file, "third")))
                .hasContent("third");
    }
}
