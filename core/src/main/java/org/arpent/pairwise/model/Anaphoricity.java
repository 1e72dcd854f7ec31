package org.arpent.pairwise.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;
import org.arpent.learn.Features;
import org.arpent.pairwise.hierarchy.Hierarchy;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.feature.Anaphor;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.UnknownNameException;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/** Tells whether a mention has an antecedent. The pairwise model reads its score as one more feature. Immutable. */
public record Anaphoricity(FeatureSet templates, Hierarchy<Anaphor> hierarchy) {
    private static final String TREE = "anaphoricity-tree";
    private static final String WEIGHTS = "anaphoricity";

    /** Positive if it seems to have one. */
    public float score(Anaphor anaphor) {
        return hierarchy.classifier(anaphor).sum(anaphor.features(templates, new Features()))[0];
    }

    Map<String, byte[]> entries() {
        return Map.of(TREE, write(hierarchy.tree(), new ByteWriter()).toBytes(), WEIGHTS, hierarchy.toBytes());
    }

    private static ByteWriter write(Node node, ByteWriter out) {
        LinkCounts counts = node.counts();
        out.strings(List.of(node.value(), node.indicator()));
        out.number((int) counts.tp()).number((int) counts.fp()).number((int) counts.fn());
        out.number(node.children().size());
        node.children().forEach(child -> write(child, out));
        return out;
    }

    static Anaphoricity read(FeatureSet templates, Function<String, byte[]> entries) {
        Node tree = read(new ByteReader(entries.apply(TREE)), 0);
        return new Anaphoricity(templates, Hierarchy.read(tree, entries.apply(WEIGHTS), Anaphoricity::indicator));
    }

    private static Node read(ByteReader in, int depth) {
        List<String> names = in.strings();
        ByteReader.require(names.size() == 2 && depth <= Anaphor.INDICATORS.size(), "the anaphoricity tree is damaged");
        LinkCounts counts = new LinkCounts(in.number(), in.number(), in.number());
        List<Node> children = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            children.add(read(in, depth + 1));
        }
        return new Node(names.get(0), counts, names.get(1), children);
    }

    private static Indicator<Anaphor> indicator(String name) {
        return Anaphor.INDICATORS.stream()
                .filter(indicator -> indicator.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UnknownNameException("indicator", name));
    }
}
