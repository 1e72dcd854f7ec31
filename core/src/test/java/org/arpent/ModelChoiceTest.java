package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelChoiceTest {
    @Test
    void findsABundledModelOrAFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("en");
        try (OutputStream out = Files.newOutputStream(file)) {
            Resolver.named("fr").save(out);
        }
        ModelCard card = Resolver.named(file.toString()).card();
        assertThat(card.language()).isEqualTo("fr");
        assertThat(card.hasParser()).isTrue();
        assertThat(card.data()).extracting(ModelCard.Dataset::role).contains("train", "dev");
        assertThat(card.hierarchy()).isEqualTo(Resolver.bundled("fr").card().hierarchy());
    }

    @Test
    void listsTheModelsWhenANameIsUnknown() {
        assertThatThrownBy(() -> Resolver.named("de"))
                .isInstanceOf(InputException.class)
                .hasMessage("de: no such model file; the bundled models are en, fr, and a Trainer makes others");
    }

    @Test
    void namesTheWayOutWhenTheAccurateModelsAreNotInstalled() {
        List<Runnable> calls =
                List.of(Resolver::accurate, () -> Resolver.accurate("fr"), () -> Resolver.named("en-accurate"));
        calls.forEach(call -> assertThatThrownBy(call::run)
                .isInstanceOf(ModelUnavailableException.class)
                .hasMessageContaining("arpent-encoder.jar"));
        assertThatThrownBy(() -> Resolver.bundled("en-accurate"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("org.arpent:arpent-encoder");
    }

    @Test
    void settlesOnTheModelOfADocumentAndKeepsItsSettings() {
        Document french = Document.of("", "Le marin est rentré dans la nuit, et il a dormi sous le pont de la ville.");
        Resolver automatic = Resolver.automatic().withSingletons(false);
        Resolver settled = automatic.withModelFor(french);
        assertThat(settled.card().language()).isEqualTo("fr");
        assertThat(settled.card().encoder()).isEmpty();
        assertThat(settled.resolve(french)).isEqualTo(automatic.resolve(french));
    }

    @Test
    void hasNoCardWithoutOneModel() {
        assertThatThrownBy(Resolver.automatic()::card).isInstanceOf(IllegalStateException.class);
    }
}
