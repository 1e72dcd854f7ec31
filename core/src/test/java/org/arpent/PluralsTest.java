package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.arpent.rewrite.Rewriting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        assertThat(Rewriting.of(result, 0.5).text()).isEqualTo("Alice met Bob. Alice and Bob talked.");
    }

    @Test
    void holdsMembersToTheThreshold() {
        assertThat(resolver().withThreshold(1).resolve(TEXT).annotated().members())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | I met Sarah. We had dinner.                                       | I, Sarah
            en | Barclays competes with Lloyds. The two banks reported losses.     | Barclays, Lloyds
            en | Anna and Mark left. They were tired.                              | Anna, Mark
            en | Helen gave Martin some apples. They were sour.                    | ''
            en | Harry admires Lucy. They say she is a genius.                     | ''
            en | I agree with the author. We need better data.                     | ''
            fr | Alice a rencontré Paul. Ils ont parlé.                            | Alice, Paul
            fr | Marc a épousé Julie. Le couple vit à Lyon.                        | Marc, Julie
            fr | Renault a poursuivi Nissan. Les deux entreprises ont signé un accord. | Renault, Nissan
            """)
    void findsMembersInThePlainCasesOnly(String language, String text, String members) {
        List<Entity> entities = Resolver.bundled(language).resolve(text).entities();
        assertThat(entities.stream()
                        .flatMap(entity -> entity.members().stream())
                        .map(id -> entities.get(id - 1).name())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(members);
    }

    @Test
    void aTheyThatMeansTwoIsNotOnePerson() {
        String text = "The baker married in June. They moved to Leeds, and their first child was born there.";
        assertThat(resolver().resolve(text).entities())
                .map(entity -> entity.mentions().stream().map(Mention::text).toList())
                .contains(List.of("They", "their"));
    }
}
