package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.arpent.Resolution;
import org.arpent.document.Word;

/**
 * A text in which third-person pronouns have given way to names. A pronoun stays if its link is in doubt, if its entity
 * has no name, or if the sentence would not be grammatical without it.
 *
 * <pre>{@code
 * Rewriting.of(resolver.resolve("Nadia sold her kayak.")).text()  // Nadia sold Nadia's kayak.
 * }</pre>
 */
public final class Rewriting {
    /** A pronoun is replaced if each link to its name is more likely right than wrong. */
    public static final double DEFAULT_THRESHOLD = 0.5;

    private final String text;
    private final List<Edit> edits;

    private Rewriting(String text, List<Edit> edits) {
        this.text = text;
        this.edits = List.copyOf(edits);
    }

    /** Rewrites at the {@link #DEFAULT_THRESHOLD}. */
    public static Rewriting of(Resolution resolution) {
        return of(resolution, DEFAULT_THRESHOLD);
    }

    /**
     * Follows only the links whose confidence is at least the threshold, from 0 to 1.
     *
     * @throws IllegalArgumentException if the language is neither English nor French
     */
    public static Rewriting of(Resolution resolution, double threshold) {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new IllegalArgumentException("a threshold lies between 0 and 1, and " + threshold + " does not");
        }
        Words words = new Words(resolution.document());
        Grammar grammar = Grammar.of(resolution.language(), words);
        Naming naming = new Naming(words, grammar);
        NavigableMap<Integer, Change> made = new TreeMap<>();
        List<Edit> edits = new ArrayList<>();
        int free = 0;
        for (Reference reference : References.of(resolution.entities(), words, grammar.lists(), threshold)) {
            Optional<Change> found = naming.spell(reference.name(), made)
                    .flatMap(name -> grammar.replace(reference.pronoun(), name, reference.name()));
            if (found.isPresent() && found.get().start() >= free) {
                Change change = found.get();
                made.put(change.start(), change);
                free = change.end();
                edits.add(edit(change, reference, words));
            }
        }
        List<Change> changes = edits.stream()
                .map(edit -> new Change(edit.start(), edit.end(), edit.replacement()))
                .toList();
        return new Rewriting(Change.apply(changes, words.text(), 0, words.text().length()), edits);
    }

    /** The document's text with the edits made, and nothing else changed. */
    public String text() {
        return text;
    }

    /** In text order; none overlaps another. */
    public List<Edit> edits() {
        return edits;
    }

    private static Edit edit(Change change, Reference reference, Words words) {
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
