package org.arpent.pairwise.hierarchy;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;
import org.arpent.learn.Weights;
import org.arpent.support.binary.ByteReader;
import org.jspecify.annotations.Nullable;

/**
 * A tree of linear classifiers. An example is scored by the last node on its path: a leaf, unless training never saw
 * its category. Immutable.
 *
 * @param indicator null at a leaf
 * @param children by the indicator's value
 */
public record Hierarchy<T>(
        Weights weights, LinkCounts counts, @Nullable Indicator<T> indicator, Map<String, Hierarchy<T>> children) {

    private @Nullable Hierarchy<T> child(T example) {
        return indicator == null ? null : children.get(indicator.valueOf(example));
    }

    /** The weights that score an example. */
    public Weights classifier(T example) {
        Hierarchy<T> child = child(example);
        return child == null ? weights : child.classifier(example);
    }

    /** An example's way down, each step like {@code right-type = pronoun}. */
    public List<String> path(T example) {
        Hierarchy<T> child = child(example);
        if (indicator == null || child == null) {
            return List.of();
        }
        List<String> path = new ArrayList<>(child.path(example));
        path.add(0, indicator.name() + " = " + indicator.valueOf(example));
        return path;
    }

    /** The shape and the counts. */
    public Node tree() {
        return tree("");
    }

    private Node tree(String value) {
        List<Node> nodes = new ArrayList<>();
        children.forEach((category, child) -> nodes.add(child.tree(category)));
        return new Node(value, counts, indicator == null ? "" : indicator.name(), nodes);
    }

    /** What one of the {@link Cuts} leaves of it. */
    public Hierarchy<T> cut(UnaryOperator<Node> cut) {
        return within(cut.apply(tree()));
    }

    private Hierarchy<T> within(Node shape) {
        Map<String, Hierarchy<T>> kept = new LinkedHashMap<>();
        for (Node node : shape.children()) {
            kept.put(
                    node.value(),
                    Objects.requireNonNull(children.get(node.value())).within(node));
        }
        return new Hierarchy<>(weights, counts, kept.isEmpty() ? null : indicator, kept);
    }

    /** Each node's weights after their length, parents first. The {@link #tree} is stored apart. */
    public byte[] toBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] own = weights.toBytes();
        out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(own.length).array());
        out.writeBytes(own);
        children.values().forEach(child -> out.writeBytes(child.toBytes()));
        return out.toByteArray();
    }

    /** The inverse of {@link #toBytes}; throws {@link IllegalArgumentException} on anything else. */
    public static <T> Hierarchy<T> read(Node tree, byte[] bytes, Function<String, Indicator<T>> indicators) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Hierarchy<T> hierarchy = read(tree, in, indicators);
        ByteReader.require(!in.hasRemaining(), "there are more classifiers than nodes");
        return hierarchy;
    }

    private static <T> Hierarchy<T> read(Node node, ByteBuffer in, Function<String, Indicator<T>> indicators) {
        int length = in.remaining() < Integer.BYTES ? -1 : in.getInt();
        ByteReader.require(length >= 0 && length <= in.remaining(), "a node has no classifier");
        byte[] own = new byte[length];
        in.get(own);
        Map<String, Hierarchy<T>> children = new LinkedHashMap<>();
        node.children().forEach(child -> children.put(child.value(), read(child, in, indicators)));
        return new Hierarchy<>(
                Weights.read(own),
                node.counts(),
                children.isEmpty() ? null : indicators.apply(node.indicator()),
                children);
    }
}
