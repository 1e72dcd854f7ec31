package org.arpent.analysis.tree;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** UD's dependency relations without their subtypes, except that possessors and titles stand apart. */
public enum Relation {
    OTHER,
    ACL,
    ADVCL,
    ADVMOD,
    AMOD,
    APPOS,
    AUX,
    CASE,
    CC,
    CCOMP,
    COMPOUND,
    CONJ,
    COP,
    CSUBJ,
    DET,
    DISLOCATED,
    EXPL,
    FLAT,
    IOBJ,
    MARK,
    NMOD,
    NSUBJ,
    NUMMOD,
    OBJ,
    OBL,
    PARATAXIS,
    POSS,
    PUNCT,
    ROOT,
    VOCATIVE,
    XCOMP;

    private static final Map<String, Relation> BY_NAME = Arrays.stream(values())
            .collect(Collectors.toUnmodifiableMap(value -> value.name().toLowerCase(Locale.ROOT), value -> value));

    static Relation of(String deprel) {
        if (deprel.endsWith(":poss")) {
            return POSS;
        }
        if (deprel.equals("nmod:desc")) {
            return FLAT;
        }
        int colon = deprel.indexOf(':');
        return BY_NAME.getOrDefault(colon < 0 ? deprel : deprel.substring(0, colon), OTHER);
    }

    /** Whether it ties a nominal to a predicate. */
    public boolean isArgument() {
        return this == NSUBJ || this == OBJ || this == IOBJ || this == OBL;
    }
}
