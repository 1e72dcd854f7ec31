package org.arpent.train.data;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arpent.analysis.constituency.Dependencies;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.analysis.syntax.GivenSyntax;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.support.progress.Progress;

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
    public static Analyses of(
            TrainingData data, TrainingOptions options, Optional<Annotator> spare, Progress progress) {
        List<Document> corpus = documents(data.corpus());
        List<Document> treebank = documents(data.treebank());
        boolean corpusHasTrees = corpus.stream().anyMatch(Analyses::hasTrees);
        List<Document> parsed = Stream.concat(corpus.stream(), treebank.stream())
                .filter(Analyses::hasTrees)
                .toList();
        Annotator annotator = parsed.isEmpty()
                ? spare.orElseGet(() -> Annotator.train(corpus, options.seed(), progress))
                : Annotator.train(parsed, options.seed(), progress);
        return of(
                annotator,
                corpus,
                options,
                () -> corpusHasTrees
                        ? Annotator.jackknife(corpus, treebank, options.seed(), progress)
                        : predicted(annotator, corpus));
    }

    /** With an annotator that has not learned from the corpus, and is to stay as it is. */
    public static Analyses with(Annotator annotator, TrainingData data, TrainingOptions options) {
        List<Document> corpus = documents(data.corpus());
        return of(annotator, corpus, options, () -> predicted(annotator, corpus));
    }

    private static Analyses of(
            Annotator annotator, List<Document> corpus, TrainingOptions options, Supplier<List<Document>> predicted) {
        boolean givenSuffices = options.givenSyntax()
                && (options.givenMentions() || corpus.stream().noneMatch(Analyses::hasTrees));
        return new Analyses(
                annotator,
                options.givenSyntax() ? annotate(annotator, corpus.stream()) : List.of(),
                givenSuffices ? List.of() : predicted.get());
    }

    private static List<Document> predicted(Annotator annotator, List<Document> corpus) {
        return annotate(annotator, corpus.stream().map(Document::withoutSyntax));
    }

    private static boolean hasTrees(Document document) {
        return document.sentences().stream().anyMatch(Sentence::isParsed);
    }

    public static List<Document> documents(List<Annotated> annotated) {
        return annotated.stream()
                .map(Annotated::document)
                .map(document -> GivenSyntax.withoutFiller(document, warning -> {}))
                .map(Dependencies::fromParseBits)
                .toList();
    }

    public static List<Document> annotate(Annotator annotator, Stream<Document> documents) {
        return documents
                .parallel()
                .map(document -> annotator.annotate(document, warning -> {}))
                .toList();
    }
}
