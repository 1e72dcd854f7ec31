package org.arpent.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.learn.Softmax;
import org.arpent.learn.Vectors;

/** Principal components and k-means, for vectors that are compared by their cosine. */
final class VectorSpace {
    private static final int SAMPLE = 12_000;
    private static final int POWER_STEPS = 12;
    private static final int MEANS_STEPS = 10;

    private VectorSpace() {}

    /** Gives each dimension a mean of 0 and a variance of 1, then each vector a length of 1. */
    static void standardise(List<float[]> vectors) {
        float[] mean = new float[vectors.get(0).length];
        float[] squares = new float[mean.length];
        vectors.forEach(vector -> Vectors.addScaled(vector, 1f / vectors.size(), mean));
        for (float[] vector : vectors) {
            Vectors.addScaled(mean, -1, vector);
            Vectors.addProduct(vector, vector, squares);
        }
        for (float[] vector : vectors) {
            for (int k = 0; k < vector.length; k++) {
                vector[k] /= (float) Math.sqrt(squares[k] / vectors.size() + 1e-9);
            }
            normalise(vector);
        }
    }

    /** Centred vectors along their first principal components, which orthogonal iteration finds. */
    static List<float[]> reduce(List<float[]> vectors, int dimensions, Random random) {
        int width = vectors.get(0).length;
        float[][] covariance = new float[width][width];
        for (float[] vector : sample(vectors, SAMPLE, random)) {
            for (int k = 0; k < width; k++) {
                Vectors.addScaled(vector, vector[k], covariance[k]);
            }
        }
        float[][] axes = sample(vectors, dimensions, random).toArray(float[][]::new);
        for (int step = 0; step < POWER_STEPS; step++) {
            for (int i = 0; i < axes.length; i++) {
                axes[i] = times(axes[i], covariance);
                for (int j = 0; j < i; j++) {
                    Vectors.addScaled(axes[j], -dot(axes[i], axes[j]), axes[i]);
                }
                normalise(axes[i]);
            }
        }
        float[][] columns = transposed(axes);
        return vectors.stream().map(vector -> normalise(times(vector, columns))).toList();
    }

    /** The cluster of each vector, by spherical k-means. */
    static int[] cluster(List<float[]> vectors, int count, Random random) {
        float[][] centres = sample(vectors, count, random).toArray(float[][]::new);
        int[] clusters = new int[vectors.size()];
        for (int step = 0; step < MEANS_STEPS; step++) {
            float[][] columns = transposed(centres);
            Arrays.setAll(clusters, i -> Softmax.best(times(vectors.get(i), columns)));
            centres = new float[centres.length][columns.length];
            for (int i = 0; i < clusters.length; i++) {
                Vectors.addScaled(vectors.get(i), 1, centres[clusters[i]]);
            }
            Arrays.stream(centres).forEach(VectorSpace::normalise);
        }
        return clusters;
    }

    private static List<float[]> sample(List<float[]> vectors, int size, Random random) {
        List<float[]> shuffled = new ArrayList<>(vectors);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, Math.min(size, shuffled.size()));
    }

    private static float[] times(float[] vector, float[][] matrix) {
        float[] product = new float[matrix[0].length];
        for (int k = 0; k < vector.length; k++) {
            Vectors.addScaled(matrix[k], vector[k], product);
        }
        return product;
    }

    private static float[][] transposed(float[][] matrix) {
        float[][] columns = new float[matrix[0].length][matrix.length];
        IntStream.range(0, matrix.length).forEach(i -> {
            for (int k = 0; k < columns.length; k++) {
                columns[k][i] = matrix[i][k];
            }
        });
        return columns;
    }

    private static float dot(float[] a, float[] b) {
        float sum = 0;
        for (int k = 0; k < a.length; k++) {
            sum += a[k] * b[k];
        }
        return sum;
    }

    private static float[] normalise(float[] vector) {
        float length = (float) Math.sqrt(dot(vector, vector));
        for (int k = 0; length > 0 && k < vector.length; k++) {
            vector[k] /= length;
        }
        return vector;
    }
}
