package org.arpent.hierarchy;

import java.util.List;

/**
 * A node of a hierarchy, as it is shown and stored.
 *
 * @param value the category of its parent's indicator that leads here; empty at the root
 * @param indicator the name of the indicator that splits it; empty at a leaf
 */
public record Node(String value, LinkCounts counts, String indicator, List<Node> children) {
    public Node {
        children = List.copyOf(children);
    }

    /** This node with other children; a leaf if there are none. */
    Node over(List<Node> others) {
        return new Node(value, counts, others.isEmpty() ? "" : indicator, others);
    }

    /** The counts of the leaves below, summed. A leaf's are its own. */
    public LinkCounts pooled() {
        return children.isEmpty()
                ? counts
                : children.stream().map(Node::pooled).reduce(LinkCounts.ZERO, LinkCounts::plus);
    }

    public int leaves() {
        return Math.max(1, children.stream().mapToInt(Node::leaves).sum());
    }
}
