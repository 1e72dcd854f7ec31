package org.arpent.format.source;

import org.arpent.document.Advice;

/** The bounds on the size of an input. {@code Limits} gives each its value. */
public enum Limit {
    CHARACTERS("characters", Advice.RAISE_CHARACTERS),
    WORDS("words", Advice.RAISE_WORDS),
    LINE("characters", Advice.RAISE_LINE),
    NESTING("mentions", Advice.RAISE_NESTING),
    EXPANSION("times its size", Advice.RAISE_EXPANSION);

    private final String unit;
    private final Advice advice;

    Limit(String unit, Advice advice) {
        this.unit = unit;
        this.advice = advice;
    }

    /** The message for an input past this limit. The subject is such as "the line has". */
    public String exceeded(String subject, int value) {
        return subject + " more than " + value + " " + unit + ", which is the limit; " + advice.words();
    }
}
