package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.resolution.mention.EntityType;

/**
 * Scores a model on the people of LitBank's dev excerpts alone, with all their names, descriptions and pronouns, on
 * predicted mentions. Arguments: MODEL DATA.
 */
public final class Characters {
    private Characters() {}

    public static void main(String[] args) throws IOException {
        Resolver resolver = Resolver.named(args[0]).withSingletons(false);
        Corpora corpora = new Corpora(Path.of(args[1]));
        Evaluation evaluation = Evaluation.of(Settings.COREFUD);
        for (Annotated key : corpora.read("en-litbank/dev")) {
            Map<Span, String> types =
                    SpeakerKey.litBankTypes(key.document(), corpora.folder().resolve("en-litbank-quotations/dev"));
            List<Word> words = key.document().words();
            evaluation.add(
                    people(
                            key,
                            mention -> "PER"
                                    .equals(types.get(Span.of(
                                            words.get(mention.span().start()).start(),
                                            words.get(mention.span().end() - 1).end())))),
                    people(
                            resolver.resolve(key.document().withoutSyntax()).annotated(),
                            mention -> EntityType.ofLabel(mention.type()) == EntityType.PERSON));
        }
        System.out.printf("characters %.1f%n", 100 * evaluation.conll());
    }

    private static Annotated people(Annotated annotated, Predicate<Markable> isPerson) {
        return new Annotated(
                annotated.document(),
                annotated.chains().stream()
                        .filter(chain -> chain.mentions().stream().anyMatch(isPerson))
                        .toList());
    }
}
