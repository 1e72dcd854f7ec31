package org.arpent.analysis.tree;

import static org.assertj.core.api.Assertions.assertThat;

import org.arpent.Trees;
import org.junit.jupiter.api.Test;

class ParseTest {
    private static final Parse PARSE = new Parse(Trees.of(
                    "The/DET/4/det big/ADJ/4/amod old/ADJ/4/amod boat/NOUN/5/nsubj sank/VERB/0/root",
                    "Lea/PROPN/2/nsubj saw/VERB/0/root the/DET/4/det B52/NOUN/2/obj")
            .document());

    @Test
    void aChildIsTheFirstDependentInItsRelation() {
        assertThat(PARSE.child(3, Relation.AMOD)).isEqualTo(1);
        assertThat(PARSE.child(3, Relation.DET)).isZero();
        assertThat(PARSE.child(6, Relation.NSUBJ)).isEqualTo(5);
        assertThat(PARSE.child(6, Relation.OBJ)).isEqualTo(8);
        assertThat(PARSE.child(4, Relation.OBJ)).isEqualTo(-1);
        assertThat(PARSE.child(-1, Relation.NSUBJ)).isEqualTo(-1);
    }

    @Test
    void everyRelationHasABitOfItsOwn() {
        assertThat(Relation.values()).hasSizeLessThanOrEqualTo(Long.SIZE);
    }

    @Test
    void twoSpellingsOfAWordShareAFormButNotAShape() {
        assertThat(PARSE.form(0)).isEqualTo(PARSE.form(7));
        assertThat(PARSE.shape(0)).isEqualTo(16 | 8 | 1);
        assertThat(PARSE.shape(7)).isEqualTo(8);
        assertThat(PARSE.shape(8)).isEqualTo(4 | 1);
        assertThat(PARSE.shape(9)).isZero();
    }
}
