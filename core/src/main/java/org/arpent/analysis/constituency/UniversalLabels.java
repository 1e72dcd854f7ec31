package org.arpent.analysis.constituency;

import java.util.Set;
import org.arpent.analysis.tree.Tag;

/** The parts of speech and the relations of Universal Dependencies, version 2. */
public final class UniversalLabels {

    private static final Set<String> RELATIONS =
            Set.of(("acl advcl advmod amod appos aux case cc ccomp clf compound conj cop"
                            + " csubj dep det discourse dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan"
                            + " parataxis punct reparandum root vocative xcomp")
                    .split(" "));

    private UniversalLabels() {}

    public static boolean isTag(String upos) {
        return Tag.of(upos) != Tag.NONE;
    }

    /** Whatever its subtype. */
    public static boolean isRelation(String deprel) {
        int colon = deprel.indexOf(':');
        return RELATIONS.contains(colon < 0 ? deprel : deprel.substring(0, colon));
    }
}
