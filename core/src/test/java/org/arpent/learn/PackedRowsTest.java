package org.arpent.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;
import org.junit.jupiter.api.Test;

class PackedRowsTest {
    private final Random random = new Random(1);

    @Test
    void aNetworkSumsItsRowsEvenWhenAllHaveTheLargestWeights() {
        int[] ids = random.ints(100).toArray();
        float[] row = new float[36];
        for (int k = 0; k < row.length; k++) {
            row[k] = k % 3 == 0 ? 3 : k % 3 == 1 ? -3 : 0.1f;
        }
        // One row is so fine that the common unit is set by the others.
        float[] faint = new float[row.length];
        faint[0] = 0.01f;
        Weights weights = Weights.of(ids, row.length, id -> id == ids[0] ? faint : row, Network.RESOLUTION);
        Features features = new Features();
        IntStream.of(ids).forEach(features::add);
        features.add(random.nextInt());

        float[] hidden = new float[row.length];
        Network.of(weights).addInputs(features, hidden);

        assertThat(hidden).containsExactly(weights.sum(features), within(ids.length * Network.RESOLUTION / 2));
    }

    @Test
    void aClassifierScoresAndWritesTheSameOnceItsLongRowsArePacked() {
        int classes = 50;
        Conjunctions features = new Conjunctions().start(0);
        IntStream.range(0, 120).forEach(features::add);
        Classifier sparse = new Classifier(classes, 0);
        for (int i = 0; i < features.size(); i++) {
            int largest = i % 5 == 0 ? 30_000 : PackedRows.LARGEST;
            for (int label = 0; label < i % classes; label++) {
                sparse.add(features.get(i), label, label % 2 == 0 ? -largest : random.nextInt(largest));
            }
        }
        Classifier packed = Classifier.read(new ByteReader(bytes(sparse)), classes);

        assertThat(scores(packed, features)).isEqualTo(scores(sparse, features));
        assertThat(bytes(packed)).isEqualTo(bytes(sparse));
    }

    private static int[] scores(Classifier model, Conjunctions features) {
        int[] scores = model.newScores();
        model.score(features, scores);
        return scores;
    }

    private static byte[] bytes(Classifier model) {
        ByteWriter out = new ByteWriter();
        model.write(out);
        return out.toBytes();
    }
}
