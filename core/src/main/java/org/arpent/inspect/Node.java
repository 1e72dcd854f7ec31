package org.arpent.inspect;

import java.util.List;

/**
 * A node of a model's hierarchy. An inner node asks one question about a pair of mentions, called an indicator, and has
 * a child for each answer.
 *
 * @param value the answer to the parent's indicator that leads here, such as {@code pronoun}; empty at the root
 * @param counts how well this node did on the pairs that reach it
 * @param indicator the name of the question, such as {@code right-type}; empty at a leaf
 * @param children the nodes below; none at a leaf
 */
public record Node(String value, LinkCounts counts, String indicator, List<Node> children) {
    public Node {
        children = List.copyOf(children);
    }

    /** {@return the sum of the counts of the leaves below, or a leaf's own counts} */
    public LinkCounts pooled() {
        return children.isEmpty()
                ? counts
                : children.stream().map(Node::pooled).reduce(LinkCounts.ZERO, LinkCounts::plus);
    }

    /** {@return the number of leaves below, or 1 for a leaf} */
    public int leaves() {
        return Math.max(1, children.stream().mapToInt(Node::leaves).sum());
    }
}
