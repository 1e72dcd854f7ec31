package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;
import org.arpent.document.Span;

/**
 * Where the annotators of one document differ, with the words and mentions needed to show it.
 *
 * @param id the document's id
 * @param words its words and empty nodes, which all spans here index. An empty node is the empty string
 * @param unspaced the positions of the words that no space follows in the text
 * @param sentenceStarts the positions at which its sentences begin
 * @param marks each annotator's mentions. One is matched if every annotator marked it. An entity has the number of the
 *     earlier annotators' entity with which it is best aligned, or else a new one
 * @param disputed the mentions that two annotators put in entities of different numbers
 */
public record Disagreements(
        String id,
        List<String> words,
        Set<Integer> unspaced,
        List<Integer> sentenceStarts,
        Map<String, List<Diagnosis.Mark>> marks,
        Set<Span> disputed) {
    /**
     * Compares the annotations of a document.
     *
     * @param annotations one or more by annotator, all over the same words
     * @return their differences
     */
    public static Disagreements of(Map<String, Annotated> annotations) {
        AnnotatorTable table = AnnotatorTable.of(annotations.values());
        List<int[]> numbers = table.numbers();
        Map<Integer, Integer> firstNumbers = new HashMap<>();
        Map<String, List<Diagnosis.Mark>> marks = new LinkedHashMap<>();
        Set<Span> disputed = new HashSet<>();
        for (String annotator : annotations.keySet()) {
            List<List<Integer>> entities = table.entities().get(marks.size());

            List<Diagnosis.Mark> own = new ArrayList<>();
            for (int entity = 0; entity < entities.size(); entity++) {
                int number = numbers.get(marks.size())[entity];
                for (int mention : entities.get(entity)) {
                    Span span = table.mentions().get(mention);
                    if (firstNumbers.computeIfAbsent(mention, first -> number) != number) {
                        disputed.add(span);
                    }
                    own.add(new Diagnosis.Mark(span, number, table.votes(mention) == table.annotators()));
                }
            }
            marks.put(annotator, List.copyOf(own));
        }
        String id = annotations.values().iterator().next().document().id();
        return new Disagreements(
                id,
                table.words().forms(),
                unspaced(table.words()),
                table.words().sentenceStarts(),
                Collections.unmodifiableMap(marks),
                Set.copyOf(disputed));
    }

    private static Set<Integer> unspaced(AlignedWords words) {
        return IntStream.range(0, words.size() - 1)
                .filter(at -> words.has(at)
                        && words.has(at + 1)
                        && !words.word(at + 1).empty())
                .filter(at -> words.word(at).end() == words.word(at + 1).start())
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }
}
