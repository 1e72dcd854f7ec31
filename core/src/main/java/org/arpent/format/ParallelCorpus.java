package org.arpent.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.format.align.OffsetAligner;

/** Brings together several annotators' copies of the same documents, for {@link org.arpent.evaluate.AnnotatorAgreement}. */
public final class ParallelCorpus {
    private final List<Map<String, Entry>> documents = new ArrayList<>();
    private final Map<String, List<Map<String, Entry>>> byName = new HashMap<>();
    private final Map<String, List<Map<String, Entry>>> byLetters = new HashMap<>();

    private ParallelCorpus() {}

    /**
     * Finds the copies of each document by its id or, where no other annotator has that id, by its text. They may be in
     * different formats. A document that only one annotator has is left out, with a warning.
     *
     * @param annotators the documents of each annotator, under the annotator's name
     * @param checkWords false to compare only how many words the copies have, as {@link AnswerKey#withWordCheck} does
     * @param warnings receives each warning as a sentence
     * @return for each document, its annotations by annotator in the given order, all over the same words
     * @throws InputException at the first difference between the texts of two copies, or if an annotator shares no
     *     document with another
     */
    public static List<Map<String, Annotated>> align(
            Map<String, List<Entry>> annotators, boolean checkWords, Consumer<String> warnings) {
        ParallelCorpus corpus = new ParallelCorpus();
        annotators.forEach((annotator, entries) -> {
            AnswerKey.check(entries, warnings);
            entries.forEach(entry -> corpus.add(annotator, entry));
        });
        for (String annotator : annotators.keySet()) {
            if (corpus.documents.stream().noneMatch(copies -> copies.size() > 1 && copies.containsKey(annotator))) {
                throw new InputException(annotator, "no document here has the name or the text of another annotator's");
            }
        }
        List<Map<String, Annotated>> aligned = new ArrayList<>();
        for (Map<String, Entry> copies : corpus.documents) {
            List<Entry> entries = List.copyOf(copies.values());
            if (entries.size() == 1) {
                warnings.accept(AnswerKey.describe(entries.get(0)) + " has no other annotator, and is left out");
                continue;
            }
            List<Annotated> annotations = AnswerKey.overSameWords(entries, checkWords);
            Map<String, Annotated> document = new LinkedHashMap<>();
            copies.keySet().forEach(annotator -> document.put(annotator, annotations.get(document.size())));
            aligned.add(Collections.unmodifiableMap(document));
        }
        return List.copyOf(aligned);
    }

    private void add(String annotator, Entry entry) {
        List<Map<String, Entry>> namesakes = byName.computeIfAbsent(AnswerKey.name(entry), name -> new ArrayList<>());
        List<Map<String, Entry>> sameText =
                byLetters.computeIfAbsent(OffsetAligner.letters(entry.document()), letters -> new ArrayList<>());
        Optional<Map<String, Entry>> known = Stream.concat(namesakes.stream(), sameText.stream())
                .filter(copies -> !copies.containsKey(annotator))
                .findFirst();
        Map<String, Entry> copies = known.orElseGet(LinkedHashMap::new);
        copies.put(annotator, entry);
        if (known.isEmpty()) {
            List.of(documents, namesakes, sameText).forEach(list -> list.add(copies));
        }
    }
}
