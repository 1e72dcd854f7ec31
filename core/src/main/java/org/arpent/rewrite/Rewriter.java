package org.arpent.rewrite;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.arpent.Resolution;

/**
 * The settings by which a text is rewritten. Immutable; each {@code with} method returns a new rewriter.
 *
 * <pre>{@code
 * Rewriting rewriting = Rewriter.DEFAULT.withThreshold(0.8).withNominals(true).rewrite(resolution);
 * }</pre>
 */
public final class Rewriter {
    /** Replaces third-person pronouns only, at {@link Rewriting#DEFAULT_THRESHOLD}. */
    public static final Rewriter DEFAULT = new Rewriter(Rewriting.DEFAULT_THRESHOLD, false, false);

    private final double threshold;
    private final boolean nominals;
    private final boolean speakers;

    private Rewriter(double threshold, boolean nominals, boolean speakers) {
        this.threshold = threshold;
        this.nominals = nominals;
        this.speakers = speakers;
    }

    /**
     * Follows only links that are confident enough. A higher threshold gives fewer, safer edits.
     *
     * @param threshold the lowest confidence of a link that is followed, from 0 to 1
     * @return a rewriter with this setting
     * @throws IllegalArgumentException if the threshold is out of range
     */
    public Rewriter withThreshold(double threshold) {
        return new Rewriter(checked(threshold), nominals, speakers);
    }

    /**
     * Also replaces definite descriptions and short names, such as "the company", by their entity's proper name.
     *
     * @param nominals whether to replace them
     * @return a rewriter with this setting
     */
    public Rewriter withNominals(boolean nominals) {
        return new Rewriter(threshold, nominals, speakers);
    }

    /**
     * Also replaces "I" and "you" by the speakers' names, in a dialogue that gives them, and makes the verbs agree.
     *
     * @param speakers whether to replace them
     * @return a rewriter with this setting
     */
    public Rewriter withSpeakers(boolean speakers) {
        return new Rewriter(threshold, nominals, speakers);
    }

    /**
     * Rewrites a resolved document. A name is put in whole the first time in each paragraph, and short after that.
     *
     * @param resolution a document with its entities
     * @return the new text and its edits
     * @throws IllegalArgumentException if the language is neither English nor French
     */
    public Rewriting rewrite(Resolution resolution) {
        Editor editor = new Editor(resolution, threshold, speakers);
        ParsedWords words = editor.words();
        ShortNames shortNames = new ShortNames(editor.references(), words, editor.lists());
        EditList edits = new EditList(words.text(), 0, words.text().length());
        editor.speakerEdits().forEach(edits::add);
        Set<Use> inserted = new HashSet<>();
        Set<Use> written = new HashSet<>();
        for (Reference reference : editor.references()) {
            Use use = new Use(words.paragraph(reference.head()), reference.name());
            if (reference.isOwnName()) {
                written.add(use);
            }
            boolean shortAlready =
                    words.isTagged(reference.head(), "PROPN") && (written.contains(use) || inserted.contains(use));
            if (reference.isPronoun() || (nominals && !shortAlready)) {
                Optional<Edit> edit =
                        inserted.contains(use) ? editor.edit(reference, shortNames) : editor.edit(reference);
                if (edit.isPresent() && edits.add(List.of(edit.get()))) {
                    inserted.add(use);
                }
            }
        }
        return new Rewriting(edits.apply(), edits.edits());
    }

    /** A name in a paragraph. */
    private record Use(int paragraph, ReplacementName name) {}

    static double checked(double threshold) {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new IllegalArgumentException("a threshold lies between 0 and 1, and " + threshold + " does not");
        }
        return threshold;
    }
}
