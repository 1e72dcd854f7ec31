package org.arpent.evaluate;

import org.arpent.partition.Convention;

/** How a response is held against a key. Scores compare only under the same settings. */
public record Settings(Match match, Singletons singletons, Zeros zeros, Convention convention) {
    /** What the CoNLL-2012 reference scorer does. */
    public static final Settings CONLL = new Settings(Match.EXACT, Singletons.KEEP, Zeros.LINEAR, Convention.CONLL);

    /** What the CorefUD scorer does by default. */
    public static final Settings COREFUD =
            new Settings(Match.HEAD, Singletons.DROP, Zeros.DEPENDENT, Convention.COREFUD);

    /** When a response mention stands for a key mention. Each stands for at most one. */
    public enum Match {
        /** They have the same words. */
        EXACT,
        /** They have the same head. */
        HEAD,
        /** The response mention lies inside the key mention and holds its head. */
        PARTIAL
    }

    /** Whether entities of one mention are scored, or removed from both sides before matching. */
    public enum Singletons {
        KEEP,
        DROP
    }

    /** How mentions headed by an empty node are paired. */
    public enum Zeros {
        /** Within a sentence, by their enhanced dependencies; those left over, by position. */
        DEPENDENT,
        /** By position, like any other mention. */
        LINEAR
    }

    /** What tells mentions apart: their words and, under head match alone, their head. */
    Site identity(Site mention) {
        return match == Match.HEAD ? mention : Site.headless(mention.span());
    }

    public Settings with(Match match) {
        return new Settings(match, singletons, zeros, convention);
    }

    public Settings with(Singletons singletons) {
        return new Settings(match, singletons, zeros, convention);
    }

    public Settings with(Zeros zeros) {
        return new Settings(match, singletons, zeros, convention);
    }

    public Settings with(Convention convention) {
        return new Settings(match, singletons, zeros, convention);
    }
}
