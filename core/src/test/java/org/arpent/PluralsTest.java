package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.arpent.rewrite.Rewriting;
import org.junit.jupiter.api.Test;

/** The stage inside a resolver. */
class PluralsTest {
    private static final String TEXT = "Alice met Bob. They talked.";

    private static Resolver resolver() {
        return Resolver.bundled("en");
    }

    @Test
    void keepsAPluralAndItsMembersWithoutSingletons() {
        Resolution result = resolver().withSingletons(false).resolve(TEXT);
        assertThat(result.entities()).map(Entity::name).containsExactly("Alice", "Bob", "They");
        assertThat(result.annotated().members()).isEqualTo(Map.of("e3", List.of("e1", "e2")));
        assertThat(Rewriting.of(result).text()).isEqualTo("Alice met Bob. Alice and Bob talked.");
    }

    @Test
    void holdsMembersToTheThreshold() {
        assertThat(resolver().withThreshold(1).resolve(TEXT).annotated().members())
                .isEmpty();
    }

    @Test
    void isSavedWithTheModel() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        resolver().save(file);
        Resolution result = Resolver.load(new ByteArrayInputStream(file.toByteArray()), "saved")
                .resolve(TEXT);
        assertThat(result).isEqualTo(resolver().resolve(TEXT));
        assertThat(result.annotated().members()).hasSize(1);
    }
}
