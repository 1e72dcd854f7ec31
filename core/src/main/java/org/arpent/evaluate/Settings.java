package org.arpent.evaluate;

import org.arpent.partition.Convention;

/**
 * How a response is held against a key. Scores compare only under the same settings. An immutable value: start from
 * {@link #CONLL} or {@link #COREFUD}.
 */
public final class Settings {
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

    /** What becomes of entities of one mention. */
    public enum Singletons {
        /** They are scored. */
        KEEP,
        /** They are removed from both sides before matching. */
        DROP
    }

    /** How mentions headed by an empty node are paired. */
    public enum Zeros {
        /** Within a sentence, by their enhanced dependencies; those left over, by position. */
        DEPENDENT,
        /** By position, like any other mention. */
        LINEAR
    }

    private record Values(Match match, Singletons singletons, Zeros zeros, Convention convention) {}

    private final Values values;

    private Settings(Match match, Singletons singletons, Zeros zeros, Convention convention) {
        values = new Values(match, singletons, zeros, convention);
    }

    /** When a response mention stands for a key mention. */
    public Match match() {
        return values.match();
    }

    /** Whether entities of one mention are scored. */
    public Singletons singletons() {
        return values.singletons();
    }

    /** How mentions headed by an empty node are paired. */
    public Zeros zeros() {
        return values.zeros();
    }

    /** Whose rules hold for repeated mentions and for BLANC. */
    public Convention convention() {
        return values.convention();
    }

    /** These settings with another {@link #match}. */
    public Settings with(Match match) {
        return new Settings(match, singletons(), zeros(), convention());
    }

    /** These settings with another {@link #singletons}. */
    public Settings with(Singletons singletons) {
        return new Settings(match(), singletons, zeros(), convention());
    }

    /** These settings with another {@link #zeros}. */
    public Settings with(Zeros zeros) {
        return new Settings(match(), singletons(), zeros, convention());
    }

    /** These settings with another {@link #convention}. */
    public Settings with(Convention convention) {
        return new Settings(match(), singletons(), zeros(), convention);
    }

    /** What tells mentions apart: their words and, under head match alone, their head. */
    Site identity(Site mention) {
        return match() == Match.HEAD ? mention : Site.headless(mention.span());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Settings that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString().replaceFirst("Values", "Settings");
    }
}
