package org.arpent.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.Corpus;
import org.arpent.model.Bundled;
import org.arpent.model.ModelFile;

/** How well a model segments, tags and parses, from a treebank's words and from its raw text. Arguments: MODEL TREEBANK. */
public final class SyntaxAccuracy {
    private SyntaxAccuracy() {}

    public static void main(String[] args) {
        Annotator annotator = Bundled.of(args[0])
                .orElseGet(() -> ModelFile.read(Path.of(args[0])))
                .annotator();
        List<Document> gold =
                Corpus.read(Path.of(args[1])).stream().map(Annotated::document).toList();
        System.out.println("from words: " + score(annotator, gold, Document::withoutSyntax));
        System.out.println("from text:  " + score(annotator, gold, key -> Document.of(key.id(), key.text())));
    }

    private static SyntaxScore score(Annotator annotator, List<Document> gold, UnaryOperator<Document> given) {
        SyntaxScore score = new SyntaxScore();
        gold.forEach(key -> score.add(key, annotator.annotate(given.apply(key), System.err::println)));
        return score;
    }
}
