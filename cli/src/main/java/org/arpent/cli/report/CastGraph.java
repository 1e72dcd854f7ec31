package org.arpent.cli.report;

import java.util.List;
import org.arpent.cast.Cast;
import org.arpent.cast.CastMember;

/** Casts as one GraphML graph, since Gephi reads one graph from a file. It knows the keys label and weight. */
public final class CastGraph {
    private static final String HEAD = """
            <?xml version="1.0" encoding="UTF-8"?>
            <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
            <key id="label" for="node" attr.name="label" attr.type="string"/>
            <key id="aliases" for="node" attr.name="aliases" attr.type="string"/>
            <key id="gender" for="node" attr.name="gender" attr.type="string"/>
            <key id="mentions" for="node" attr.name="mentions" attr.type="int"/>
            <key id="quotations" for="node" attr.name="quotations" attr.type="int"/>
            <key id="first_line" for="node" attr.name="first_line" attr.type="int"/>
            <key id="document" for="node" attr.name="document" attr.type="string"/>
            <key id="weight" for="edge" attr.name="weight" attr.type="double"/>
            <key id="paragraphs" for="edge" attr.name="paragraphs" attr.type="int"/>
            <key id="exchanges" for="edge" attr.name="exchanges" attr.type="int"/>
            <graph id="cast" edgedefault="undirected">
            """;

    private CastGraph() {}

    public static String of(List<TitledCast> casts) {
        StringBuilder nodes = new StringBuilder();
        StringBuilder edges = new StringBuilder();
        for (int number = 1; number <= casts.size(); number++) {
            TitledCast book = casts.get(number - 1);
            String prefix = "d" + number + "e";
            for (CastMember who : book.cast().characters()) {
                nodes.append("<node id=\"" + prefix + who.id() + "\">")
                        .append(data("label", who.name()))
                        .append(data("aliases", CastTables.cell(who.aliases())))
                        .append(data("gender", who.gender()))
                        .append(data("mentions", who.mentions().size()))
                        .append(data("quotations", who.quotations()))
                        .append(data("first_line", who.firstLine()))
                        .append(data("document", book.title()))
                        .append("</node>\n");
            }
            for (Cast.Tie tie : book.cast().ties()) {
                edges.append("<edge source=\"" + prefix + tie.source() + "\" target=\"" + prefix + tie.target() + "\">")
                        .append(data("weight", tie.paragraphs() + tie.exchanges()))
                        .append(data("paragraphs", tie.paragraphs()))
                        .append(data("exchanges", tie.exchanges()))
                        .append("</edge>\n");
            }
        }
        return HEAD + nodes + edges + "</graph>\n</graphml>\n";
    }

    /** XML has no way at all to write some characters that HTML allows. */
    private static String data(String key, Object value) {
        String text = Html.escape(value.toString()).replaceAll("[\\f\\p{Cs}\\x{FFFE}\\x{FFFF}]", "\ufffd");
        return text.isEmpty() ? "" : "<data key=\"" + key + "\">" + text + "</data>";
    }
}
