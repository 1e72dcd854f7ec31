package org.arpent.cli.report;

import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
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
        StringWriter graph = new StringWriter().append(HEAD);
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(graph);
            for (int number = 1; number <= casts.size(); number++) {
                write(xml, casts.get(number - 1), "d" + number + "e");
            }
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return graph + "</graph>\n</graphml>\n";
    }

    private static void write(XMLStreamWriter xml, TitledCast book, String idPrefix) throws XMLStreamException {
        for (CastMember who : book.cast().characters()) {
            xml.writeStartElement("node");
            xml.writeAttribute("id", idPrefix + who.id());
            data(xml, "label", who.name());
            data(xml, "aliases", CastTables.cell(who.aliases()));
            data(xml, "gender", who.gender());
            data(xml, "mentions", who.mentions().size());
            data(xml, "quotations", who.quotations());
            data(xml, "first_line", who.firstLine());
            data(xml, "document", book.title());
            xml.writeEndElement();
            xml.writeCharacters("\n");
        }
        for (Cast.Tie tie : book.cast().ties()) {
            xml.writeStartElement("edge");
            xml.writeAttribute("source", idPrefix + tie.source());
            xml.writeAttribute("target", idPrefix + tie.target());
            data(xml, "weight", tie.paragraphs() + tie.exchanges());
            data(xml, "paragraphs", tie.paragraphs());
            data(xml, "exchanges", tie.exchanges());
            xml.writeEndElement();
            xml.writeCharacters("\n");
        }
    }

    /** XML has no way to write most control codes, so they become U+FFFD. */
    private static void data(XMLStreamWriter xml, String key, Object value) throws XMLStreamException {
        String text = value.toString().replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\t\\n\\r]]", "\ufffd");
        if (!text.isEmpty()) {
            xml.writeStartElement("data");
            xml.writeAttribute("key", key);
            xml.writeCharacters(text);
            xml.writeEndElement();
        }
    }
}
