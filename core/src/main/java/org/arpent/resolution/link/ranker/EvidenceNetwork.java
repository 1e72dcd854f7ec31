package org.arpent.resolution.link.ranker;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.evidence.MentionEvidence;
import org.arpent.learn.dense.Dropout;
import org.arpent.learn.dense.Layer;
import org.arpent.support.binary.ByteReader;

/**
 * Turns what an encoder says of two mentions into a part of the ranker's hidden layer. Each mention goes through one
 * rectified layer, and from there to its {@link #PROJECTIONS}. A link then adds four terms: the left mention's, the
 * right one's, that of the product of the left one's key and the right one's query, and that of their
 * {@link MentionEvidence#comparison}.
 *
 * @param layers one for each {@link Part}, in that order
 */
public record EvidenceNetwork(List<Layer> layers) {
    /** The network's layers. */
    public enum Part {
        MENTION,
        LEFT,
        RIGHT,
        ALONE,
        KEY,
        QUERY,
        PRODUCT,
        COMPARISON
    }

    /** The layers that read a mention's rectified units. */
    public static final List<Part> PROJECTIONS = List.of(Part.LEFT, Part.RIGHT, Part.ALONE, Part.KEY, Part.QUERY);

    /** One mention on its way through the network. Two are equal only if they are the same object. */
    public static final class Activations {
        private final float[] input;
        private final float[] units;
        private final float[][] projections = new float[Part.values().length][];

        private Activations(float[] input, float[] units) {
            this.input = input;
            this.units = units;
        }

        public float[] input() {
            return input;
        }

        public float[] units() {
            return units;
        }

        /** The output of one of the {@link #PROJECTIONS}. */
        public float[] get(Part part) {
            return projections[part.ordinal()];
        }
    }

    public EvidenceNetwork {
        layers = List.copyOf(layers);
        ByteReader.require(layers.size() == Part.values().length, "the ranker has the wrong number of layers");
        List<Layer> all = layers;
        Function<Part, Layer> layer = part -> all.get(part.ordinal());
        int width = layer.apply(Part.LEFT).outputs();
        ByteReader.require(
                PROJECTIONS.stream()
                                .allMatch(part -> layer.apply(part).inputs()
                                        == layer.apply(Part.MENTION).outputs())
                        && Stream.of(Part.KEY, Part.QUERY)
                                .allMatch(part -> layer.apply(part).outputs()
                                        == layer.apply(Part.PRODUCT).inputs())
                        && Stream.of(Part.RIGHT, Part.ALONE, Part.PRODUCT, Part.COMPARISON)
                                .allMatch(part -> layer.apply(part).outputs() == width),
                "the ranker's layers do not fit each other");
    }

    public Layer layer(Part part) {
        return layers.get(part.ordinal());
    }

    /** How many of the ranker's hidden units it feeds. */
    public int width() {
        return layer(Part.LEFT).outputs();
    }

    /** As {@link Layer#towards}. */
    EvidenceNetwork towards(EvidenceNetwork other, double share) {
        return new EvidenceNetwork(Stream.of(Part.values())
                .map(part -> layer(part).towards(other.layer(part), share))
                .toList());
    }

    /** The activations of a batch of mentions. */
    List<Activations> read(List<MentionEvidence> mentions, Dropout ofInputs, Dropout ofUnits) {
        float[][] inputs =
                ofInputs.apply(mentions.stream().map(MentionEvidence::input).toArray(float[][]::new));
        float[][] units = ofUnits.apply(layer(Part.MENTION).applyRectified(inputs));
        List<Activations> all = IntStream.range(0, inputs.length)
                .mapToObj(i -> new Activations(inputs[i], units[i]))
                .toList();
        for (Part part : PROJECTIONS) {
            float[][] projected = layer(part).apply(units);
            IntStream.range(0, projected.length).forEach(i -> all.get(i).projections[part.ordinal()] = projected[i]);
        }
        return all;
    }
}
