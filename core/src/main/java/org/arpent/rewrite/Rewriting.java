package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.arpent.Resolution;
import org.arpent.document.Word;
import org.arpent.rewrite.NameFinder.Reference;

/**
 * A text in which third-person pronouns are replaced by the names of what they refer to. A pronoun is left alone if its
 * link is uncertain, if its entity has no name, or if replacing it would be ungrammatical. Immutable.
 *
 * <pre>{@code
 * Resolution resolution = Resolver.bundled("en").resolve("Nadia sold her kayak.");
 * String text = Rewriting.of(resolution).text();  // Nadia sold Nadia's kayak.
 * }</pre>
 */
public final class Rewriting {
    /** The default for the lowest confidence of a link that is followed: more likely right than wrong. */
    public static final double DEFAULT_THRESHOLD = 0.5;

    private final String text;
    private final List<Edit> edits;

    private Rewriting(String text, List<Edit> edits) {
        this.text = text;
        this.edits = List.copyOf(edits);
    }

    /**
     * Rewrites a resolved document at the {@link #DEFAULT_THRESHOLD}.
     *
     * @param resolution a document with its entities
     * @return the new text and its edits
     * @throws IllegalArgumentException if the language is neither English nor French
     */
    public static Rewriting of(Resolution resolution) {
        return of(resolution, DEFAULT_THRESHOLD);
    }

    /**
     * Rewrites a resolved document, following only links that are confident enough.
     *
     * @param resolution a document with its entities
     * @param threshold the lowest confidence of a link that is followed, from 0 to 1. A higher one gives fewer, safer
     *     edits
     * @return the new text and its edits
     * @throws IllegalArgumentException if the threshold is out of range, or the language is neither English nor French
     */
    public static Rewriting of(Resolution resolution, double threshold) {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new IllegalArgumentException("a threshold lies between 0 and 1, and " + threshold + " does not");
        }
        ParsedWords words = new ParsedWords(resolution.document());
        RewriteRules rules = RewriteRules.of(resolution.language(), words);
        NameSpeller speller = new NameSpeller(words, rules);
        NavigableMap<Integer, Change> made = new TreeMap<>();
        List<Edit> edits = new ArrayList<>();
        int lastEditEnd = 0;
        for (Reference reference : NameFinder.of(resolution.entities(), words, rules.lists(), threshold)) {
            Optional<Change> found = speller.spell(reference.name(), made)
                    .flatMap(name -> rules.replace(reference.pronoun(), name, reference.name()));
            if (found.isPresent() && found.get().start() >= lastEditEnd) {
                Change change = found.get();
                made.put(change.start(), change);
                lastEditEnd = change.end();
                edits.add(edit(change, reference, words));
            }
        }
        List<Change> changes = edits.stream()
                .map(edit -> new Change(edit.start(), edit.end(), edit.replacement()))
                .toList();
        return new Rewriting(Change.apply(changes, words.text(), 0, words.text().length()), edits);
    }

    /** {@return the document's text with the edits applied, and nothing else changed} */
    public String text() {
        return text;
    }

    /** {@return the edits in text order} None overlaps another. */
    public List<Edit> edits() {
        return edits;
    }

    private static Edit edit(Change change, Reference reference, ParsedWords words) {
        String original = words.text().substring(change.start(), change.end());
        String replacement = change.text();
        // The stop of "Acme Inc." also ends the sentence.
        if (replacement.endsWith(".") && words.text().startsWith(".", change.end())) {
            replacement = replacement.substring(0, replacement.length() - 1);
        }
        Word pronoun = words.get(reference.pronoun());
        return new Edit(
                change.start(),
                change.end(),
                original,
                Capitals.like(original, pronoun.form(), replacement),
                reference.entity(),
                reference.confidence());
    }
}
