package org.arpent.analysis.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/** Divides documents for jackknifing: each fold is annotated by a model of everything else. */
final class JackknifeFolds {
    private JackknifeFolds() {}

    /** The indices of the documents, in as few folds as leave each model {@code 1 - 1/most} of all the trees. */
    static List<List<Integer>> of(List<Document> documents, List<Document> others, int most) {
        long own = parsedWords(documents);
        long all = Math.max(1, own + parsedWords(others));
        int count = (int) Math.min(documents.size(), Math.max(1, (most * own + all - 1) / all));
        List<List<Integer>> folds = new ArrayList<>();
        for (int fold = 0; fold < count; fold++) {
            folds.add(IntStream.iterate(fold, i -> i < documents.size(), i -> i + count)
                    .boxed()
                    .toList());
        }
        return folds;
    }

    private static long parsedWords(List<Document> documents) {
        return documents.stream()
                .flatMap(document -> document.sentences().stream())
                .filter(Sentence::isParsed)
                .mapToLong(sentence -> sentence.words().size())
                .sum();
    }

    /** Both lists, less every sentence that a held-out document has. */
    static List<Document> without(List<Document> heldOut, List<Document> documents, List<Document> others) {
        Set<String> withheld = heldOut.stream()
                .flatMap(document -> document.sentences().stream())
                .map(sentence -> Treebank.text(Treebank.overt(sentence)))
                .collect(Collectors.toSet());
        return Stream.concat(documents.stream(), others.stream())
                .map(document -> document.withSentences(document.sentences().stream()
                        .filter(sentence -> !withheld.contains(Treebank.text(Treebank.overt(sentence))))
                        .toList()))
                .toList();
    }

    /** A document without the layers that an annotator predicts, if it has a tree; otherwise as it is. */
    static Document erased(Document document) {
        if (document.sentences().stream().noneMatch(Sentence::isParsed)) {
            return document;
        }
        return document.withSentences(document.sentences().stream()
                .map(sentence -> sentence.withWords(
                        sentence.words().stream().map(JackknifeFolds::erased).toList()))
                .toList());
    }

    private static Word erased(Word word) {
        return word.empty()
                ? word
                : word.withMorphology("", "", word.xpos(), "")
                        .withDependency(Word.UNATTACHED, "")
                        .withName("");
    }
}
