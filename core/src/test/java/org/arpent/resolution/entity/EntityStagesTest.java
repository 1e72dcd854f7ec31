package org.arpent.resolution.entity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.arpent.document.Span;
import org.arpent.format.prose.Prose;
import org.arpent.resolution.Parsed;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.junit.jupiter.api.Test;

class EntityStagesTest {
    private static final String FOUR =
            "[p Nora/PROPN/0/root ] . [p Edith/PROPN/0/root ] . [p she/PRON/0/root ] . [p her/PRON/0/root ]";

    private static Outcome outcome(String sentences, Map<Integer, Integer> links) {
        return Parsed.linked(Parsed.mentions("en", sentences), links);
    }

    @Test
    void aMovedMentionGetsAnAntecedentInItsNewEntityAndTheMoversProbability() {
        Regrouping regrouping = new Regrouping(outcome(FOUR, Map.of(2, 0, 3, 2)));
        regrouping.move(2, regrouping.entityOf(1), 0.6f);
        Outcome after = regrouping.outcome();
        assertThat(Parsed.entities(after)).isEqualTo("Nora + her; Edith + she");
        assertThat(after.decisions()).map(Decision::antecedent).containsExactly(-1, -1, 1, 0);
        assertThat(after.decisions().get(2).probability()).isEqualTo(0.6f);
    }

    @Test
    void aMentionThatIsCarriedWithItsAntecedentKeepsItsLink() {
        Outcome before = outcome(FOUR, Map.of(2, 0, 3, 2));
        Regrouping regrouping = new Regrouping(before);
        regrouping.move(2, regrouping.entityOf(1), 0.6f);
        regrouping.carry(3, regrouping.entityOf(1));
        Outcome after = regrouping.outcome();
        assertThat(Parsed.entities(after)).isEqualTo("Nora; Edith + she + her");
        assertThat(after.decisions().get(3)).isEqualTo(before.decisions().get(3));
    }

    @Test
    void singletonsAreDroppedButForTheMembersOfAPlural() {
        Outcome outcome = outcome(FOUR, Map.of(3, 2));
        assertThat(Parsed.entities(EntityStage.NO_SINGLETONS.apply(outcome))).isEqualTo("she + her");
        assertThat(Parsed.entities(EntityStage.NO_SINGLETONS.apply(outcome.withMembers(Map.of(2, List.of(0))))))
                .isEqualTo("Nora; she + her");
    }

    @Test
    void codeIsNoMentionAndWhatPointedToItBeginsAnEntity() {
        String text = "[o Tarn/PROPN/0/root ] . [o " + Prose.CODE
                + "/PROPN/0/root ] . [o it/PRON/0/root ] . [o its/PRON/0/root ]";
        assertThat(Parsed.entities(new NonWords().apply(outcome(text, Map.of(1, 0, 2, 1, 3, 2)))))
                .isEqualTo("Tarn; it + its");
    }

    @Test
    void aNamesTypeOutweighsAPronouns() {
        Outcome outcome = outcome("[o Tarn/PROPN/0/root ] . [p they/PRON/0/root ]", Map.of(1, 0));
        var mentions = outcome.mentions();
        assertThat(EntityTypes.of(List.of(mentions.get(1), mentions.get(0)), mentions.text()))
                .isEqualTo("organization");
    }

    @Test
    void ofTwoCrossingMentionsOfOneEntityTheLessLikelyGoes() {
        var text = Parsed.mentions("en", "the/DET/3/det old/ADJ/3/amod mill/NOUN/0/root there/ADV/3/advmod")
                .text();
        var mentions = new CandidateMentions(
                text,
                List.of(
                        new Detection(Span.of(0, 3), 2, 0.6f, 1, "place", 1),
                        new Detection(Span.of(1, 4), 2, 0.9f, 1, "place", 1)),
                false);
        assertThat(Parsed.entities(new CrossingMentions().apply(Parsed.linked(mentions, Map.of(1, 0)))))
                .isEqualTo("old mill there");
        assertThat(Parsed.entities(new CrossingMentions().apply(Parsed.linked(mentions, Map.of()))))
                .isEqualTo("the old mill; old mill there");
    }
}
