package org.arpent.bench;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.learn.Vectors;
import org.ojalgo.array.ArrayR032;
import org.ojalgo.data.cluster.GeneralisedKMeans;
import org.ojalgo.data.cluster.Point;
import org.ojalgo.data.proximity.DistanceMeasure;
import org.ojalgo.matrix.decomposition.Eigenvalue;
import org.ojalgo.matrix.store.MatrixStore;
import org.ojalgo.matrix.store.R064Store;

/** Principal components and k-means, for vectors that are compared by their cosine. */
final class VectorSpace {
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

    /** Centred vectors along their first principal components, the strongest first, each with a length of 1. */
    static List<float[]> reduce(List<float[]> vectors, int dimensions) {
        R064Store data = R064Store.FACTORY.make(vectors.size(), vectors.get(0).length);
        for (int row = 0; row < vectors.size(); row++) {
            data.fillRow(row, ArrayR032.wrap(vectors.get(row)));
        }
        Eigenvalue<Double> scatter = Eigenvalue.R064.make(true);
        scatter.decompose(data.transpose().multiply(data));
        MatrixStore<Double> reduced = data.multiply(scatter.getV().limits(-1, dimensions));
        return IntStream.range(0, vectors.size())
                .mapToObj(row -> unit(reduced.sliceRow(row).toRawCopy1D()))
                .toList();
    }

    /** The cluster of each vector, by spherical k-means from a fixed sample of them. */
    static int[] cluster(List<float[]> vectors, int count) {
        List<Point> points = IntStream.range(0, vectors.size())
                .mapToObj(i -> Point.of(i, vectors.get(i)))
                .toList();
        List<Set<Point>> clusters = new GeneralisedKMeans<Point>(
                        all -> RecipeSteps.sample(points, count),
                        members -> Point.of(-1, unit(Point.mean(members))),
                        (a, b) -> a.distance(DistanceMeasure.SQUARED_EUCLIDEAN, b))
                .cluster(points);
        int[] clusterOf = new int[vectors.size()];
        for (int cluster = 0; cluster < clusters.size(); cluster++) {
            for (Point member : clusters.get(cluster)) {
                clusterOf[member.id] = cluster;
            }
        }
        return clusterOf;
    }

    private static float[] unit(double[] values) {
        float[] vector = new float[values.length];
        for (int k = 0; k < vector.length; k++) {
            vector[k] = (float) values[k];
        }
        return normalise(vector);
    }

    private static float[] normalise(float[] vector) {
        double squares = 0;
        for (float value : vector) {
            squares += value * value;
        }
        for (int k = 0; squares > 0 && k < vector.length; k++) {
            vector[k] /= (float) Math.sqrt(squares);
        }
        return vector;
    }
}
