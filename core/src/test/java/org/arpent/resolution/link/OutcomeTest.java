package org.arpent.resolution.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.arpent.resolution.candidate.ForwardLinks;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.MentionPartition;
import org.junit.jupiter.api.Test;

class OutcomeTest {
    @Test
    void eachEntityCompetesByItsBestLink() {
        MentionPartition partition = new MentionPartition(4);
        partition.merge(0, 1);
        partition.merge(0, 3);
        float[] scores = {(float) Math.log(3), 0, (float) Math.log(6)};
        Decision decision =
                Decision.of(3, new CandidateScores(new int[] {2, 1, 0}, scores), partition, new ForwardLinks(4));
        // The odds are 1 for a new entity, 3 for mention 2, and 6 for the entity of 0 and 1.
        assertThat(decision.antecedent()).isEqualTo(0);
        assertThat(decision.probability()).isCloseTo(0.6f, within(1e-6f));
        assertThat(decision.rivals()).singleElement().satisfies(rival -> {
            assertThat(rival.mention()).isEqualTo(2);
            assertThat(rival.probability()).isCloseTo(0.3f, within(1e-6f));
        });
    }

    @Test
    void calibratedChoicesSumToOne() {
        Calibration calibration = new Calibration(0.5, -0.4);
        List<Decision.Rival> rivals = List.of(new Decision.Rival(1, 0.06f), new Decision.Rival(2, 0.04f));
        for (int antecedent : new int[] {0, -1}) {
            Decision decision = calibration.apply(new Decision(antecedent, 0.9f, rivals));
            float first = decision.rivals().get(0).probability();
            float second = decision.rivals().get(1).probability();
            assertThat(decision.probability()).isLessThan(0.85f);
            assertThat(decision.probability() + first + second).isCloseTo(1, within(1e-5f));
            assertThat(first / second).isCloseTo(1.5f, within(1e-4f));
        }
    }

    @Test
    void calibrationBringsOverconfidenceDownToTheFrequency() {
        List<Calibration.Trial> trials = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            trials.add(new Calibration.Trial(0.99, i % 10 != 0));
            trials.add(new Calibration.Trial(0.7, i % 2 == 0));
        }
        Calibration calibration = Calibration.fit(trials);
        assertThat(calibration.apply(0.99)).isCloseTo(0.9, within(0.03));
        assertThat(calibration.apply(0.7)).isCloseTo(0.5, within(0.03));
        assertThat(Calibration.fit(List.of())).isEqualTo(Calibration.NONE);
    }
}
