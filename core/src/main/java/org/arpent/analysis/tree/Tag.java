package org.arpent.analysis.tree;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * UD's parts of speech, and {@code NONE} for a word without one or a position without a word. Stored taggers depend on their
 * order.
 */
public enum Tag {
    NONE,
    ADJ,
    ADP,
    ADV,
    AUX,
    CCONJ,
    DET,
    INTJ,
    NOUN,
    NUM,
    PART,
    PRON,
    PROPN,
    PUNCT,
    SCONJ,
    SYM,
    VERB,
    X;

    private static final Map<String, Tag> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Tag::name, tag -> tag));

    public static Tag of(String upos) {
        return BY_NAME.getOrDefault(upos, NONE);
    }

    public boolean isNominal() {
        return this == NOUN || this == PROPN || this == PRON;
    }

    /** Whether such a word tells one description from another. */
    public boolean isContent() {
        return this == NOUN || this == PROPN || this == ADJ || this == NUM || this == VERB || this == X || this == NONE;
    }
}
