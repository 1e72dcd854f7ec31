package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.arpent.document.Annotated;
import org.arpent.document.Span;
import org.arpent.model.Model;
import org.junit.jupiter.api.Test;

class ResolverTest {
    private static final String TEXT = "Lea met Oskar. He bought a kite. It rained. She liked it.";

    private final Resolver resolver = Tales.Trained.RESOLVER;

    private static List<List<String>> chains(Resolution resolution) {
        return resolution.entities().stream()
                .map(entity -> entity.mentions().stream().map(Mention::text).toList())
                .toList();
    }

    @Test
    void goesFromRawTextToEntities() {
        Resolution resolution = resolver.resolve(TEXT);
        assertThat(chains(resolution))
                .containsExactly(List.of("Lea", "She"), List.of("Oskar", "He"), List.of("a kite", "it"));
        assertThat(resolution.entities()).extracting(Entity::name).containsExactly("Lea", "Oskar", "a kite");
        assertThat(resolution.entities()).extracting(Entity::type).containsExactly("person", "person", "object");
        Mention she = resolution.entities().get(0).mentions().get(1);
        assertThat(she.antecedent()).isEqualTo(OptionalInt.of(0));
        assertThat(she.kind()).isEqualTo(Mention.Kind.PRONOUN);
        assertThat(she.sentence()).isEqualTo(3);
        assertThat(she.confidence()).isBetween(0.5, 1.0);
    }

    @Test
    void stopsWhenItsThreadIsInterrupted() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> resolver.resolve(TEXT)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void keepsExactlyTheGivenMentions() {
        Annotated tale = Tales.of(1, 3).get(0);
        assertThat(resolver.resolve(tale.document(), tale.spans()).annotated().spans())
                .isEqualTo(tale.spans());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> resolver.resolve(tale.document(), List.of(Span.of(0, 999))));
    }

    @Test
    void aNameLeavesOutTheGapOfItsMention() {
        Annotated tale = Trees.of("a/DET/2/det kite/NOUN/0/root here/ADV/2/advmod red/ADJ/2/amod");
        Span broken = new Span(0, 4, List.of(Span.of(2, 3)));
        assertThat(resolver.resolve(tale.document(), List.of(broken))
                        .entities()
                        .get(0)
                        .name())
                .isEqualTo("a kite red");
    }

    @Test
    void aThresholdGivesUpLinksAndKeepsThemAsAlternatives() {
        Resolution resolution = resolver.withThreshold(1).withSingletons(true).resolve(TEXT);
        assertThat(resolution.entities()).allMatch(entity -> entity.mentions().size() == 1);
        assertThat(resolution.entities())
                .filteredOn(entity -> entity.name().equals("She"))
                .singleElement()
                .satisfies(she -> assertThat(
                                she.mentions().get(0).alternatives().get(0).text())
                        .isEqualTo("Lea"));
        assertThatIllegalArgumentException().isThrownBy(() -> resolver.withThreshold(Double.NaN));
    }

    @Test
    void givesReasonsOnRequestWithoutChangingTheAnswer() {
        Resolution explained = resolver.withReasons(true).resolve(TEXT);
        assertThat(chains(explained)).isEqualTo(chains(resolver.resolve(TEXT)));
        Reasons reasons = explained.entities().get(0).mentions().get(1).reasons();
        assertThat(reasons.path()).startsWith("right-type = pronoun");
        assertThat(reasons.features()).anyMatch(feature -> feature.name().contains("gender") && feature.weight() > 0);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "Lea", "Oskar", "She", "He", "it", "a", "the", "kite", "met", "liked", ".", ",", "\"", "“", "'",
                        "—", "and", "🦊", "\n\n", "I", "(")
                .list()
                .ofMaxSize(40)
                .map(words -> String.join(" ", words));
    }

    @Property(tries = 200, seed = "1")
    void theResultIsAPartitionWhoseOffsetsGiveBackItsText(@ForAll("texts") String text, @ForAll Decoder decoder) {
        List<Entity> entities =
                resolver.withDecoder(decoder).withSingletons(true).resolve(text).entities();
        assertThat(entities.stream()
                        .flatMap(entity -> entity.mentions().stream())
                        .map(Mention::span))
                .doesNotHaveDuplicates();
        for (Entity entity : entities) {
            for (int i = 0; i < entity.mentions().size(); i++) {
                Mention mention = entity.mentions().get(i);
                assertThat(text.substring(mention.start(), mention.end())).isEqualTo(mention.text());
                assertThat(mention.span().contains(mention.head())).isTrue();
                assertThat(Stream.iterate(
                                        i,
                                        at -> at >= 0,
                                        at -> entity.mentions()
                                                .get(at)
                                                .antecedent()
                                                .orElse(-1))
                                .limit(entity.mentions().size() + 1L))
                        .as("the links from a mention, which end without a circle")
                        .doesNotHaveDuplicates();
                assertThat(mention.confidence()).isBetween(0.0, 1.0);
            }
        }
    }

    @Test
    void aModelsOwnDecoderReadsItsScoresAsAChosenOneDoes() {
        Model m = ModelChoice.bundled("en");
        Resolver merging = Resolver.of(new Model(
                m.language(),
                m.singletons(),
                m.lexicon(),
                m.annotator(),
                m.encoder(),
                m.detector(),
                m.links(),
                "aggressive-merge",
                m.calibration(),
                m.card()));
        String text =
                "The baker woke. He lit the oven. The postman knocked. He left a parcel, and he gave him his key.";
        assertThat(merging.resolve(text))
                .isEqualTo(Resolver.bundled("en")
                        .withDecoder(Decoder.AGGRESSIVE_MERGE)
                        .resolve(text));
    }
}
