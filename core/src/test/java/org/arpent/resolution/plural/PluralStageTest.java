package org.arpent.resolution.plural;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.arpent.Linked;
import org.arpent.Trees;
import org.arpent.language.Language;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Outcome;
import org.junit.jupiter.api.Test;

class PluralStageTest {
    private static final String MET = "[a Alice/PROPN/2/nsubj ] met/VERB/0/root [b Robert/PROPN/2/obj ]";
    private static final String THEY = "[c They/PRON/2/nsubj ] talked/VERB/0/root/Tense=Past";
    private static final String BOTH_LEFT =
            "[c [a Alice/PROPN/4/nsubj ] and/CCONJ/3/cc [b Robert/PROPN/1/conj ] ] left/VERB/0/root";

    private static Outcome apply(String language, Map<Integer, Integer> links, String... sentences) {
        return PluralStage.of(Language.of(language), Calibration.NONE, 0)
                .apply(Linked.of(language, Trees.of(sentences), links));
    }

    @Test
    void takesAPluralFromOnePersonAndLaterPronounsWithIt() {
        Outcome outcome = apply("en", Map.of(2, 0, 3, 2), MET, THEY, THEY);
        assertThat(outcome.entities()).containsExactly(List.of(0), List.of(1), List.of(2, 3));
        assertThat(outcome.members()).containsOnlyKeys(2);
        assertThat(outcome.members().get(2)).containsExactlyInAnyOrder(0, 1);
        assertThat(outcome.decisions().get(2).antecedent()).isEqualTo(-1);
        assertThat(outcome.decisions().get(3).antecedent()).isEqualTo(2);
    }

    @Test
    void makesOneEntityOfOneSet() {
        assertThat(apply("en", Map.of(), MET, THEY, THEY).entities()).contains(List.of(2, 3));
    }

    @Test
    void findsThreeMembers() {
        Outcome outcome = apply("en", Map.of(), MET + " with/ADP/5/case [d Susan/PROPN/2/obl ]", THEY);
        assertThat(outcome.members().get(3)).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void neverLeavesAPluralWithOneNamedPerson() {
        Outcome outcome = apply("en", Map.of(1, 0), "[a Alice/PROPN/2/nsubj ] left/VERB/0/root", THEY);
        assertThat(outcome.entities()).containsExactly(List.of(0), List.of(1));
        assertThat(outcome.members()).isEmpty();
    }

    @Test
    void leavesASingularTheyToAGeneralStatement() {
        String student = "[a A/DET/2/det student/NOUN/3/nsubj/Number=Sing ] pays/VERB/0/root/Tense=Pres";
        assertThat(apply("en", Map.of(1, 0), student, THEY).entities()).containsExactly(List.of(0, 1));
        String someone = "[a Someone/PRON/2/nsubj/Number=Sing ] rang/VERB/0/root/Tense=Past";
        assertThat(apply("en", Map.of(1, 0), someone, THEY).entities()).containsExactly(List.of(0, 1));
    }

    @Test
    void takesEveryTheyFromThePersonOfAStoryAndKeepsThemTogether() {
        String baker = "[a The/DET/2/det/Definite=Def baker/NOUN/3/nsubj/Number=Sing ] married/VERB/0/root/Tense=Past";
        assertThat(apply("en", Map.of(1, 0, 2, 0), baker, THEY, THEY).entities())
                .containsExactly(List.of(0), List.of(1, 2));
    }

    @Test
    void yieldsToAPluralNounAndLeavesOutItsOwnObject() {
        String gave =
                "[a Alice/PROPN/2/nsubj ] gave/VERB/0/root [b Robert/PROPN/2/iobj ] [d pears/NOUN/2/obj/Number=Plur ]";
        assertThat(apply("en", Map.of(), gave, THEY).members()).isEmpty();
        String thanked = "[c They/PRON/2/nsubj ] thanked/VERB/0/root/Tense=Past [b him/PRON/2/obj ]";
        assertThat(apply("en", Map.of(3, 1), MET, thanked).members()).isEmpty();
    }

    @Test
    void givesACoordinationItsConjunctsOnceAPluralRefersToIt() {
        Outcome outcome = apply("en", Map.of(3, 0), BOTH_LEFT, THEY);
        assertThat(outcome.entities()).contains(List.of(0, 3));
        assertThat(outcome.members()).isEqualTo(Map.of(0, List.of(1, 2)));
        assertThat(apply("en", Map.of(), BOTH_LEFT).members()).isEmpty();
    }

    @Test
    void aPluralThatPointsAheadFollowsItsAntecedent() {
        String coordination = "[c Their/PRON/2/nmod:poss ] work/NOUN/3/nsubj tired/VERB/0/root"
                + " [c [a Alice/PROPN/3/obj ] and/CCONJ/6/cc [b Robert/PROPN/4/conj ] ]";
        assertThat(apply("en", Map.of(0, 1), coordination).members()).isEqualTo(Map.of(1, List.of(2, 3)));
        String two = "[c Their/PRON/2/nmod:poss ] work/NOUN/3/nsubj tired/VERB/0/root/Tense=Past"
                + " [c the/DET/5/det/Definite=Def two/NUM/3/obj ]";
        Outcome outcome = apply("en", Map.of(2, 3), MET, two);
        assertThat(outcome.entities()).contains(List.of(2, 3));
        assertThat(outcome.members().get(3)).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void needsTheSpeakerForWe() {
        String we = THEY.replace("They", "We");
        assertThat(apply("en", Map.of(), MET, we).members()).isEmpty();
        assertThat(apply("en", Map.of(), MET.replace("Alice/PROPN", "I/PRON"), we)
                        .members()
                        .get(2))
                .containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void countsTheMembers() {
        String two = "[c The/DET/2/det/Definite=Def two/NUM/3/nsubj ] talked/VERB/0/root/Tense=Past";
        assertThat(apply("en", Map.of(), MET, two).members()).containsOnlyKeys(2);
        assertThat(apply("en", Map.of(), MET, two.replace("two", "three")).members())
                .isEmpty();
    }

    @Test
    void readsFrenchAndMindsGender() {
        String met = "[a Sophie/PROPN/2/nsubj ] vit/VERB/0/root [b Paul/PROPN/2/obj ]";
        assertThat(apply("fr", Map.of(), met, THEY.replace("They", "Ils")).members())
                .containsOnlyKeys(2);
        assertThat(apply("fr", Map.of(), met, THEY.replace("They", "Elles")).members())
                .isEmpty();
    }
}
