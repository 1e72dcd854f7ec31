package org.arpent.rewrite;

import java.util.List;
import org.arpent.Resolution;
import org.arpent.rewrite.edit.Edits;
import org.arpent.rewrite.edit.Replacement;
import org.arpent.rewrite.grammar.Change;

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
     * Puts in only names that are likely enough. A higher threshold gives fewer, safer edits.
     *
     * @param threshold the lowest probability of a name that is put in, from 0 to 1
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
        String text = resolution.document().text();
        List<Replacement> made = new Edits(resolution, threshold, speakers).everywhere(nominals);
        List<Change> changes = made.stream()
                .map(edit -> new Change(edit.start(), edit.end(), edit.text()))
                .toList();
        return new Rewriting(Change.apply(changes, text, 0, text.length()), edits(made, text));
    }

    static List<Edit> edits(List<Replacement> made, String source) {
        return made.stream()
                .map(edit -> new Edit(
                        edit.start(),
                        edit.end(),
                        source.substring(edit.start(), edit.end()),
                        edit.text(),
                        edit.entity(),
                        edit.confidence()))
                .toList();
    }

    static double checked(double threshold) {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new IllegalArgumentException("a threshold lies between 0 and 1, and " + threshold + " does not");
        }
        return threshold;
    }
}
