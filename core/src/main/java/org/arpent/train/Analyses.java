package org.arpent.train;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arpent.constituency.Dependencies;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.learn.Progress;
import org.arpent.syntax.Annotator;

/**
 * The model's annotator, and the corpus's syntax in the forms that the model will meet. Either list may be empty.
 *
 * @param given each document with its own layers, and the others predicted
 * @param predicted each document as an annotator that has not seen it analyses its words
 */
public record Analyses(Annotator annotator, List<Document> given, List<Document> predicted) {
    /**
     * Learns the annotator from whatever has trees.
     *
     * @param spare an annotator for the language, used when nothing has
     */
    public static Analyses of(Material material, Recipe recipe, Optional<Annotator> spare, Progress progress) {
        List<Document> corpus = documents(material.corpus());
        List<Document> treebank = documents(material.treebank());
        boolean corpusHasTrees = corpus.stream().anyMatch(Analyses::hasTrees);
        List<Document> parsed = Stream.concat(corpus.stream(), treebank.stream())
                .filter(Analyses::hasTrees)
                .toList();
        Annotator annotator = parsed.isEmpty()
                ? spare.orElseGet(() -> Annotator.train(corpus, recipe.seed(), progress))
                : Annotator.train(parsed, recipe.seed(), progress);
        List<Document> given = recipe.givenSyntax() ? annotate(annotator, corpus.stream()) : List.of();
        if (recipe.givenSyntax() && (recipe.givenMentions() || !corpusHasTrees)) {
            return new Analyses(annotator, given, List.of());
        }
        List<Document> predicted = corpusHasTrees
                ? Annotator.jackknife(corpus, treebank, recipe.seed(), progress)
                : annotate(annotator, corpus.stream().map(Document::withoutSyntax));
        return new Analyses(annotator, given, predicted);
    }

    private static boolean hasTrees(Document document) {
        return document.sentences().stream().anyMatch(Sentence::isParsed);
    }

    static List<Document> documents(List<Annotated> annotated) {
        return annotated.stream()
                .map(Annotated::document)
                .map(Dependencies::fromParseBits)
                .toList();
    }

    static List<Document> annotate(Annotator annotator, Stream<Document> documents) {
        return documents
                .parallel()
                .map(document -> annotator.annotate(document, warning -> {}))
                .toList();
    }
}
