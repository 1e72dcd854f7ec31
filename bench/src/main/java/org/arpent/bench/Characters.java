package org.arpent.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.Corpus;

/**
 * Scores a model on the people of a corpus alone, with all their names, descriptions and pronouns, on predicted
 * mentions. Arguments: MODEL CORPUS...
 */
public final class Characters {
    private static final Set<String> PEOPLE = Set.of("per", "person");

    private Characters() {}

    public static void main(String[] args) {
        Resolver resolver = Resolver.named(args[0]).withSingletons(false);
        for (String corpus : Arrays.asList(args).subList(1, args.length)) {
            Evaluation evaluation = Evaluation.of(Settings.COREFUD);
            for (Annotated key : Corpus.read(Path.of(corpus))) {
                if (people(key).chains().isEmpty()) {
                    throw new IllegalArgumentException(key.document().id() + " gives no mention the type of a person");
                }
                evaluation.add(
                        people(key),
                        people(resolver.resolve(key.document().withoutSyntax()).annotated()));
            }
            System.out.printf("%5.1f  %s%n", 100 * evaluation.conll(), corpus);
        }
    }

    private static Annotated people(Annotated annotated) {
        List<Chain> people = annotated.chains().stream()
                .filter(chain -> chain.mentions().stream()
                        .anyMatch(mention -> PEOPLE.contains(mention.type().toLowerCase(Locale.ROOT))))
                .toList();
        return new Annotated(annotated.document(), people);
    }
}
