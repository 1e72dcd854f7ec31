package org.arpent.resolution.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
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
        Decision decision = Decision.of(3, new CandidateScores(new int[] {2, 1, 0}, scores), partition);
        // The odds are 1 for a new entity, 3 for mention 2, and 6 for the entity of 0 and 1.
        assertThat(decision.antecedent()).isEqualTo(0);
        assertThat(decision.probability()).isCloseTo(0.6f, within(1e-6f));
        assertThat(decision.rivals()).singleElement().satisfies(rival -> {
            assertThat(rival.mention()).isEqualTo(2);
            assertThat(rival.probability()).isCloseTo(0.3f, within(1e-6f));
        });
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
