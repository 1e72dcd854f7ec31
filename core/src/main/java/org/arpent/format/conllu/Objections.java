package org.arpent.format.conllu;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.arpent.analysis.constituency.UniversalLabels;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/** What the UD validator would object to in a document, and the writer cannot mend without changing what it says. */
final class Objections {
    static final String PREFIX = "the UD validator will object: ";

    private static final Set<String> ENTITY_TYPES = Set.of(
            "",
            "person",
            "place",
            "organization",
            "animal",
            "plant",
            "object",
            "substance",
            "time",
            "number",
            "abstract",
            "event",
            "other");

    private Objections() {}

    static List<String> of(Annotated annotated) {
        List<String> found = new ArrayList<>();
        Document document = annotated.document();
        List<Word> words =
                document.words().stream().filter(word -> !word.empty()).toList();
        if (words.stream()
                .anyMatch(word -> word.upos().isEmpty()
                        || word.head() == Word.UNATTACHED
                        || word.deprel().isEmpty())) {
            found.add("some words have no part of speech or no place in a tree, which a resolver would add");
        } else if (words.stream()
                .anyMatch(word -> !UniversalLabels.isTag(word.upos()) || !UniversalLabels.isRelation(word.deprel()))) {
            found.add("some parts of speech or relations are not those of Universal Dependencies");
        }
        if (document.sentences().stream()
                .anyMatch(sentence -> sentence.words().stream()
                                .filter(word -> word.head() == Word.ROOT)
                                .count()
                        > 1)) {
            found.add("a sentence has several roots");
        }
        if (annotated.chains().stream()
                .flatMap(chain -> chain.mentions().stream())
                .anyMatch(mention -> !ENTITY_TYPES.contains(mention.type()))) {
            found.add("some entity types are not those of CorefUD");
        }
        if (annotated.chains().stream()
                .anyMatch(chain ->
                        chain.mentions().stream().map(Markable::type).distinct().count() > 1)) {
            found.add("the mentions of an entity differ in their type");
        }
        if (crossesSentences(annotated)) {
            found.add("a mention runs across sentences");
        }
        return found;
    }

    private static boolean crossesSentences(Annotated annotated) {
        BitSet ends = new BitSet();
        int position = 0;
        for (Sentence sentence : annotated.document().sentences()) {
            position += sentence.words().size();
            ends.set(position);
        }
        return annotated.spans().stream().anyMatch(span -> ends.nextSetBit(span.start() + 1) < span.end());
    }
}
