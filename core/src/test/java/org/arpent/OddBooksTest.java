package org.arpent;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.arpent.document.KnownEntity;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jumbles of names, titles and quotation marks, whose results must still be well formed. */
class OddBooksTest {
    private static final List<String> PIECES =
            List.of(("\"|\" |“|” |‘|’ |'|« | »|— |- |--|\n\n|\n|. |, |: |! |? |Mr. |Mrs. |Miss |Dr |de |M. |Jr. "
                            + "|Ada |Vane |Hugh |Lizzy |J. |ADA |Inc. |by |I |you |she |he |they |and |said |dit-il |je |my name is |the doctor |'s |😀")
                    .split("\\|"));
    private static final List<KnownEntity> KNOWN =
            List.of(KnownEntity.of("Ada Vane", "Ada", "the doctor"), KnownEntity.of("Hugh", "Ada", "Mr.", "-", "I"));

    @ParameterizedTest
    @ValueSource(strings = {"en", "fr"})
    void resultsAreWellFormed(String language) {
        Random random = new Random(1);
        Resolver plain = Resolver.bundled(language);
        List<Resolver> resolvers = List.of(
                plain, plain.withEntities(KNOWN), plain.withThreshold(0.6).withSingletons(false));
        for (int round = 0; round < Integer.getInteger("rounds", 600); round++) {
            String text = random.ints(random.nextInt(60), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining());
            Resolution result = resolvers.get(round % resolvers.size()).resolve(text);
            int end = 0;
            for (Quotation quotation : result.quotations()) {
                assertTrue(end <= quotation.start() && quotation.start() < quotation.end(), text);
                assertTrue(quotation.speaker().orElse(0) <= result.entities().size(), text);
                assertTrue(quotation.confidence() >= 0 && quotation.confidence() <= 1, text);
                end = quotation.end();
            }
            List<Mention> mentions = result.entities().stream()
                    .flatMap(entity -> entity.mentions().stream())
                    .toList();
            assertEquals(
                    mentions.size(),
                    mentions.stream().map(Mention::span).distinct().count(),
                    text);
            result.entities().forEach(entity -> checkMentions(entity.mentions(), text));
        }
    }

    private static void checkMentions(List<Mention> mentions, String text) {
        for (int i = 0; i < mentions.size(); i++) {
            Mention mention = mentions.get(i);
            int antecedent = mention.antecedent().orElse(-1);
            assertTrue(antecedent >= 0 || mention.antecedent().isEmpty(), text);
            assertTrue(
                    antecedent < i
                            || (antecedent > i
                                    && mention.kind() == Mention.Kind.PRONOUN
                                    && mentions.get(antecedent).sentence() == mention.sentence()),
                    text);
            for (Mention earlier : mentions.subList(0, i)) {
                assertTrue(
                        earlier.span().end() <= mention.span().start()
                                || mention.span().end() <= earlier.span().end(),
                        text);
            }
        }
    }
}
