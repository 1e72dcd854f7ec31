package org.arpent.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Word;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.Corpus;

/** A model against the baseline that takes the model's mentions and joins those whose heads share a lemma. Arguments: MODEL DEV. */
public final class SameLemma {
    private SameLemma() {}

    public static void main(String[] args) {
        Resolver resolver = Resolver.load(Path.of(args[0])).withSingletons(true);
        Evaluation model = Evaluation.of(Settings.COREFUD);
        Evaluation baseline = Evaluation.of(Settings.COREFUD);
        for (Annotated key : Corpus.read(Path.of(args[1]))) {
            Annotated response = resolver.resolve(key.document()).annotated();
            model.add(key, response);
            baseline.add(key, byLemma(response));
        }
        System.out.printf("model %.1f, same lemma %.1f%n", 100 * model.conll(), 100 * baseline.conll());
    }

    private static Annotated byLemma(Annotated response) {
        List<Word> words = response.document().words();
        Map<String, List<Markable>> groups = new LinkedHashMap<>();
        response.chains().stream()
                .flatMap(chain -> chain.mentions().stream())
                .sorted(Comparator.comparing(Markable::span))
                .forEach(mention -> {
                    Word head = words.get(mention.head());
                    String lemma = (head.lemma().isEmpty() ? head.form() : head.lemma()).toLowerCase(Locale.ROOT);
                    // A zero has no lemma to share.
                    groups.computeIfAbsent(head.empty() ? " " + mention.head() : lemma, key -> new ArrayList<>())
                            .add(mention);
                });
        return new Annotated(
                response.document(),
                groups.entrySet().stream()
                        .map(group -> new Chain(group.getKey(), group.getValue()))
                        .toList());
    }
}
