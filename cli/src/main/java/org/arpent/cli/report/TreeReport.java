package org.arpent.cli.report;

import java.util.List;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;

/** A hierarchy with the counts at each node, as a table and as JSON. */
public record TreeReport(Node root) {
    /**
     * A row for each node.
     *
     * @param pooled whether each node has a classifier of its own, so that the leaves' sum differs from the root
     */
    public String text(boolean pooled) {
        ReportTable table = new ReportTable(1, List.of("Hierarchy", "TP", "FP", "FN", "F1"));
        add(root, "all pairs", "", table);
        if (pooled && !root.children().isEmpty()) {
            table.add(row("the " + root.leaves() + " leaves together", root.pooled()));
        }
        return table.text();
    }

    private static void add(Node node, String label, String indent, ReportTable table) {
        table.add(row(label, node.counts()));
        for (int i = 0; i < node.children().size(); i++) {
            Node child = node.children().get(i);
            boolean last = i == node.children().size() - 1;
            String branch = indent + (last ? "`- " : "|- ") + node.indicator() + " = " + child.value();
            add(child, branch, indent + (last ? "   " : "|  "), table);
        }
    }

    private static List<String> row(String label, LinkCounts counts) {
        return List.of(
                label,
                ReportTable.count(counts.tp()),
                ReportTable.count(counts.fp()),
                ReportTable.count(counts.fn()),
                ReportTable.percent(counts.f1()));
    }

    public JsonObject json() {
        JsonObject json = counts(new JsonObject().with("value", root.value()), root.counts());
        return root.children().isEmpty()
                ? json
                : json.with("indicator", root.indicator())
                        .with(
                                "children",
                                root.children().stream()
                                        .map(child -> new TreeReport(child).json())
                                        .toList());
    }

    /** Sets an object's counts, and returns it. */
    static JsonObject counts(JsonObject object, LinkCounts counts) {
        return object.with("tp", counts.tp())
                .with("fp", counts.fp())
                .with("fn", counts.fn())
                .with("f1", counts.f1());
    }
}
