package org.arpent.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class VectorSpaceTest {
    @Test
    void keepsTheDirectionsOfMostVarianceStrongestFirst() {
        List<float[]> reduced = VectorSpace.reduce(
                List.of(new float[] {0.1f, 9, 0}, new float[] {-0.1f, -9, 0}, new float[] {0, 0, 3}, new float[] {
                    0, 0, -3
                }),
                2);
        assertThat(reduced.get(0)).hasSize(2);
        assertThat(Math.abs(reduced.get(0)[0])).isCloseTo(1, within(1e-3f));
        assertThat(Math.abs(reduced.get(2)[1])).isCloseTo(1, within(1e-3f));
    }

    @Test
    void putsVectorsThatPointAlikeTogether() {
        int[] clusters = VectorSpace.cluster(
                List.of(new float[] {1, 0}, new float[] {0, 1}, new float[] {0.99f, 0.14f}, new float[] {0.14f, 0.99f}),
                2);
        assertThat(clusters[0]).isEqualTo(clusters[2]).isNotEqualTo(clusters[1]);
        assertThat(clusters[1]).isEqualTo(clusters[3]);
    }
}
