package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.inspect.LinkCounts;

/** The scores on a bundled model's card, for any English or French model. Arguments: MODEL DATA. */
public final class ModelScores {
    private final Resolver resolver;
    private final Corpora corpora;
    private final Map<String, Double> scores = new LinkedHashMap<>();

    private ModelScores(Resolver resolver, Corpora corpora) {
        this.resolver = resolver.withSingletons(true);
        this.corpora = corpora;
    }

    public static void main(String[] args) throws IOException {
        measure(Resolver.named(args[0]), new Corpora(Path.of(args[1])));
    }

    /** The folders that {@link #measure} reads. */
    static List<Path> inputs(String language, Corpora corpora) {
        return language.equals("fr")
                ? corpora.paths("fr-democrat/dev")
                : corpora.paths("en-gum/dev", "en-gap/dev", "en-winobias/dev");
    }

    /** Prints each score as it comes, and returns them all. */
    static Map<String, Double> measure(Resolver resolver, Corpora corpora) throws IOException {
        ModelScores model = new ModelScores(resolver, corpora);
        if (resolver.card().language().equals("fr")) {
            model.put(
                    "Democrat dev, from words: CoNLL F1, head match, no singletons",
                    fromWords(resolver, corpora.read("fr-democrat/dev")));
        } else {
            model.gum();
            model.gap();
            model.winoBias();
        }
        return model.scores;
    }

    /** CoNLL F1 by head match, without singletons, when the model is given only the words and sentences. */
    static double fromWords(Resolver resolver, List<Annotated> keys) {
        return conll(keys, resolve(resolver.withSingletons(true), keys, Document::withoutSyntax));
    }

    private void put(String name, double score) {
        scores.put(name, score);
        System.out.printf("%5.1f  %s%n", 100 * score, name);
    }

    private void gum() {
        List<Annotated> dev = corpora.read("en-gum/dev");
        List<Resolution> fromWords = resolve(resolver, dev, Document::withoutSyntax);
        put("GUM dev, all genres, from words: CoNLL F1, head match, no singletons", conll(dev, fromWords));
        put("The same with GUM's own syntax", conll(dev, resolve(resolver, dev, document -> document)));
        put(
                "GUM dev, from words: entity type of names and noun phrases with a right span",
                IntStream.range(0, dev.size())
                        .flatMap(i -> rightTypes(dev.get(i), fromWords.get(i)))
                        .average()
                        .orElseThrow());
    }

    /** 1 or 0 for each mention that is no pronoun and has a gold span, by whether its entity has the gold type. */
    private static IntStream rightTypes(Annotated key, Resolution response) {
        Map<Span, String> types = new HashMap<>();
        key.chains().forEach(chain -> chain.mentions().forEach(mention -> types.put(mention.span(), mention.type())));
        return response.entities().stream()
                .flatMapToInt(entity -> entity.mentions().stream()
                        .filter(mention -> mention.kind() != Mention.Kind.PRONOUN && types.containsKey(mention.span()))
                        .mapToInt(mention -> entity.type().equals(types.get(mention.span())) ? 1 : 0));
    }

    private void gap() throws IOException {
        Map<Gap, LinkCounts> counts = corpora.gap("dev/gap-validation.tsv").parallelStream()
                .collect(Collectors.toMap(row -> row, row -> row.count(resolver.resolve(row.text()))));
        put("GAP validation, from raw text: F1", f1(counts, row -> true));
        put("GAP validation, feminine pronouns", f1(counts, Gap::isFeminine));
        put("GAP validation, masculine pronouns", f1(counts, row -> !row.isFeminine()));
        put("GAP validation, pronouns before their name", f1(counts, Gap::pointsAhead));
    }

    private static double f1(Map<Gap, LinkCounts> counts, Predicate<Gap> wanted) {
        return counts.entrySet().stream()
                .filter(row -> wanted.test(row.getKey()))
                .map(Map.Entry::getValue)
                .reduce(LinkCounts.ZERO, LinkCounts::plus)
                .f1();
    }

    private void winoBias() {
        List<Annotated> sentences = corpora.read("en-winobias/dev");
        for (int type = 1; type <= 2; type++) {
            put(
                    "WinoBias type " + type + ", pro-stereotype: accuracy",
                    WinoBias.accuracy(sentences, type, true, resolver));
            put(
                    "WinoBias type " + type + ", anti-stereotype: accuracy",
                    WinoBias.accuracy(sentences, type, false, resolver));
        }
    }

    private static List<Resolution> resolve(Resolver resolver, List<Annotated> keys, UnaryOperator<Document> given) {
        return keys.parallelStream()
                .map(key -> resolver.resolve(given.apply(key.document())))
                .toList();
    }

    private static double conll(List<Annotated> keys, List<Resolution> responses) {
        Evaluation evaluation = Evaluation.of(Settings.COREFUD);
        IntStream.range(0, keys.size())
                .forEach(i -> evaluation.add(keys.get(i), responses.get(i).annotated()));
        return evaluation.conll();
    }
}
