package org.arpent.cli.report;

import java.util.Locale;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;

/** A hierarchy as a picture that reads from left to right: a box for each node, over a bar as long as its F1. */
public final class TreeDrawing {
    private static final int BOX_HEIGHT = 38;
    private static final int ROW = 46;
    private static final int GAP = 36;
    private static final int MARGIN = 16;
    private static final int PADDING = 8;
    private static final double LETTER = 7.3;

    private final StringBuilder body = new StringBuilder();
    private final int boxWidth;
    private int rows;
    private int right;

    private TreeDrawing(Node root) {
        boxWidth = (int) (LETTER * longest(root, "all pairs")) + 2 * PADDING;
    }

    public static String svg(Node root) {
        TreeDrawing drawing = new TreeDrawing(root);
        drawing.draw(root, "all pairs", MARGIN);
        return String.format(
                Locale.ROOT,
                """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img">
                <title>The hierarchy: %3$d leaves</title>
                <style>
                text { font: 12px ui-monospace, Menlo, Consolas, monospace; fill: #1c2128 }
                .counts { font-size: 10px; fill: #57606a }
                .inner, .leaf { fill: #fff; stroke: #8c959f }
                .leaf { fill: #e7f0fb; stroke: #3b6fb6 }
                .f1 { fill: #3b6fb6 }
                path { fill: none; stroke: #8c959f }
                </style>
                <rect width="100%%" height="100%%" fill="#fff"/>
                %4$s</svg>
                """,
                drawing.right + MARGIN,
                drawing.rows * ROW + BOX_HEIGHT - ROW + 2 * MARGIN,
                root.leaves(),
                drawing.body);
    }

    /** In letters of the larger size. */
    private static int longest(Node node, String label) {
        int longest = Math.max(label.length(), counts(node.counts()).length() * 10 / 12 + 1);
        for (Node child : node.children()) {
            longest = Math.max(longest, longest(child, label(node, child)));
        }
        return longest;
    }

    private static String label(Node parent, Node child) {
        return parent.indicator() + " = " + child.value();
    }

    private static String counts(LinkCounts counts) {
        return String.format(
                Locale.ROOT, "F1 %.1f TP %d FP %d FN %d", 100 * counts.f1(), counts.tp(), counts.fp(), counts.fn());
    }

    /** Draws a subtree, and returns the top of its box: level with its first child's, so the root comes first. */
    private int draw(Node node, String label, int x) {
        int y = MARGIN + ROW * rows;
        rows += node.children().isEmpty() ? 1 : 0;
        right = Math.max(right, x + boxWidth);
        body.append(String.format(
                Locale.ROOT,
                """
                <g transform="translate(%d %d)"><rect class="%s" width="%d" height="%d" rx="3"/>\
                <rect class="f1" y="%d" width="%.1f" height="3"/>\
                <text x="%8$d" y="15">%9$s</text><text class="counts" x="%8$d" y="29">%10$s</text></g>
                """,
                x,
                y,
                node.children().isEmpty() ? "leaf" : "inner",
                boxWidth,
                BOX_HEIGHT,
                BOX_HEIGHT - 3,
                boxWidth * node.counts().f1(),
                PADDING,
                Html.escape(label.replaceAll("[\\p{Cc}\\uFFFE\\uFFFF]", " ")),
                counts(node.counts())));
        for (Node child : node.children()) {
            int top = draw(child, label(node, child), x + boxWidth + GAP);
            body.append(String.format(
                    Locale.ROOT,
                    "<path d=\"M%d %dh%dV%dh%3$d\"/>\n",
                    x + boxWidth,
                    y + BOX_HEIGHT / 2,
                    GAP / 2,
                    top + BOX_HEIGHT / 2));
        }
        return y;
    }
}
