package org.arpent.onnx;

import static org.arpent.onnx.TinyCheckpoint.HEADS;
import static org.arpent.onnx.TinyCheckpoint.WIDTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A transformer straight from its formulas, in doubles. It keeps every layer's input, output and attention. */
final class SlowEncoder {
    /** The embeddings, then each layer's output. */
    final List<double[][]> states = new ArrayList<>();

    /** For each layer, a row for each head and subword. */
    final List<double[][]> attention = new ArrayList<>();

    private final TinyCheckpoint checkpoint;

    /** The ids include the markers. */
    SlowEncoder(TinyCheckpoint checkpoint, int[] ids) {
        this.checkpoint = checkpoint;
        double[][] x = new double[ids.length][WIDTH];
        for (int i = 0; i < ids.length; i++) {
            for (int d = 0; d < WIDTH; d++) {
                x[i][d] = (double) tensor("embeddings.word_embeddings.weight")[ids[i] * WIDTH + d]
                        + tensor("embeddings.position_embeddings.weight")[(checkpoint.firstPosition() + i) * WIDTH + d]
                        + tensor("embeddings.token_type_embeddings.weight")[d];
            }
        }
        x = normalise(x, new double[ids.length][WIDTH], "embeddings.LayerNorm");
        states.add(x);
        for (int layer = 0; layer < TinyCheckpoint.LAYERS; layer++) {
            String prefix = "encoder.layer." + layer + ".";
            double[][] mixed = dense(attend(x, prefix + "attention.self."), prefix + "attention.output.dense");
            x = normalise(x, mixed, prefix + "attention.output.LayerNorm");
            double[][] inner = dense(x, prefix + "intermediate.dense");
            for (double[] row : inner) {
                Arrays.setAll(row, d -> activate(row[d]));
            }
            x = normalise(x, dense(inner, prefix + "output.dense"), prefix + "output.LayerNorm");
            states.add(x);
        }
    }

    private double[][] attend(double[][] x, String prefix) {
        double[][] queries = dense(x, prefix + "query");
        double[][] keys = dense(x, prefix + "key");
        double[][] values = dense(x, prefix + "value");
        int size = WIDTH / HEADS;
        double[][] weights = new double[HEADS * x.length][x.length];
        double[][] gathered = new double[x.length][WIDTH];
        for (int head = 0; head < HEADS; head++) {
            for (int i = 0; i < x.length; i++) {
                double[] row = weights[head * x.length + i];
                for (int j = 0; j < x.length; j++) {
                    for (int d = head * size; d < (head + 1) * size; d++) {
                        row[j] += queries[i][d] * keys[j][d] / Math.sqrt(size);
                    }
                }
                double sum = Arrays.stream(row).map(Math::exp).sum();
                for (int j = 0; j < x.length; j++) {
                    row[j] = Math.exp(row[j]) / sum;
                    for (int d = head * size; d < (head + 1) * size; d++) {
                        gathered[i][d] += row[j] * values[j][d];
                    }
                }
            }
        }
        attention.add(weights);
        return gathered;
    }

    private double activate(double x) {
        return switch (checkpoint.activation) {
            case "relu" -> Math.max(0, x);
            case "gelu_new" -> x / 2 * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x * x * x)));
            default -> x * normalDistribution(x);
        };
    }

    /** By the midpoint rule. */
    private static double normalDistribution(double x) {
        int steps = 400;
        double area = 0;
        for (int i = 0; i < steps; i++) {
            area += Math.exp(-Math.pow((i + 0.5) * x / steps, 2) / 2) * x / steps;
        }
        return 0.5 + area / Math.sqrt(2 * Math.PI);
    }

    private double[][] dense(double[][] x, String name) {
        float[] weights = tensor(name + ".weight");
        float[] bias = tensor(name + ".bias");
        double[][] y = new double[x.length][bias.length];
        for (int i = 0; i < x.length; i++) {
            for (int o = 0; o < bias.length; o++) {
                y[i][o] = bias[o];
                for (int d = 0; d < x[i].length; d++) {
                    y[i][o] += x[i][d] * weights[o * x[i].length + d];
                }
            }
        }
        return y;
    }

    private double[][] normalise(double[][] x, double[][] added, String name) {
        double[][] y = new double[x.length][WIDTH];
        for (int i = 0; i < x.length; i++) {
            double[] row = y[i];
            for (int d = 0; d < WIDTH; d++) {
                row[d] = x[i][d] + added[i][d];
            }
            double mean = Arrays.stream(row).sum() / WIDTH;
            double variance = Arrays.stream(row).map(v -> Math.pow(v - mean, 2)).sum() / WIDTH;
            Arrays.setAll(
                    row,
                    d -> (row[d] - mean) / Math.sqrt(variance + 1e-5) * tensor(name + ".weight")[d]
                            + tensor(name + ".bias")[d]);
        }
        return y;
    }

    private float[] tensor(String name) {
        return checkpoint.tensors.get(name);
    }
}
