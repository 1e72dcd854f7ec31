package org.arpent.hierarchy;

import java.util.List;

/**
 * A node of a hierarchy, as it is shown and stored.
 *
 * @param value the category of its parent's indicator that leads here; empty at the root
 * @param indicator the name of the indicator that splits it; empty at a leaf
 */
public record Node(String value, Counts counts, String indicator, List<Node> children) {
    public Node {
        children = List.copyOf(children);
    }
}
