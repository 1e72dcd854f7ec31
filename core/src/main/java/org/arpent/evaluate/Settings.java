package org.arpent.evaluate;

import org.arpent.partition.Convention;

/**
 * The rules by which a response is scored. Two scores are comparable only under the same settings. Immutable: start
 * from {@link #CONLL} or {@link #COREFUD}.
 *
 * <pre>{@code
 * Settings settings = Settings.CONLL.with(Settings.Singletons.DROP);
 * }</pre>
 *
 * @param match when a response mention matches a key mention
 * @param singletons whether singletons are scored
 * @param zeros how zero mentions are matched
 * @param convention the official scorer whose rules apply to repeated mentions and to BLANC
 */
public record Settings(
        Settings.Match match, Settings.Singletons singletons, Settings.Zeros zeros, Convention convention) {
    /** The CoNLL-2012 reference scorer's rules: exact match, with singletons kept. */
    public static final Settings CONLL = new Settings(Match.EXACT, Singletons.KEEP, Zeros.LINEAR, Convention.CONLL);

    /** The CorefUD scorer's default rules: head match, with singletons dropped. */
    public static final Settings COREFUD =
            new Settings(Match.HEAD, Singletons.DROP, Zeros.DEPENDENT, Convention.COREFUD);

    /** When a response mention matches a key mention. Matching is one to one. */
    public enum Match {
        /** They have the same words. */
        EXACT,
        /** They have the same head. */
        HEAD,
        /** The response mention lies inside the key mention and holds its head. */
        PARTIAL
    }

    /** Whether singletons, the entities that have only one mention, are scored. */
    public enum Singletons {
        /** They are scored. */
        KEEP,
        /** They are removed from both sides before matching. */
        DROP
    }

    /** How zero mentions, whose head is an empty node, are matched. */
    public enum Zeros {
        /** Within a sentence, by their enhanced dependencies; those left over, by position. */
        DEPENDENT,
        /** By position, like any other mention. */
        LINEAR
    }

    /**
     * Changes how mentions are matched.
     *
     * @param match the new rule
     * @return a copy with that rule
     */
    public Settings with(Match match) {
        return new Settings(match, singletons, zeros, convention);
    }

    /**
     * Changes whether singletons are scored.
     *
     * @param singletons the new rule
     * @return a copy with that rule
     */
    public Settings with(Singletons singletons) {
        return new Settings(match, singletons, zeros, convention);
    }

    /**
     * Changes how zero mentions are matched.
     *
     * @param zeros the new rule
     * @return a copy with that rule
     */
    public Settings with(Zeros zeros) {
        return new Settings(match, singletons, zeros, convention);
    }

    /**
     * Changes which official scorer is followed on repeated mentions and BLANC.
     *
     * @param convention the scorer to follow
     * @return a copy with that convention
     */
    public Settings with(Convention convention) {
        return new Settings(match, singletons, zeros, convention);
    }

    /** The value by which two mentions are equal: their span and, under head match only, their head. */
    AlignedMention identity(AlignedMention mention) {
        return match == Match.HEAD ? mention : AlignedMention.headless(mention.span());
    }
}
