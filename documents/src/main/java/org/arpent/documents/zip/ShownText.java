package org.arpent.documents.zip;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;
import org.arpent.documents.layout.Superscripts;
import org.arpent.format.extract.PackedFile;

/**
 * Copies the XML of a Word or OpenDocument text, as a reader of its pages sees it. Tika's XHTML could not be mended
 * afterwards: it gives deleted and hidden words like any others, and puts a text box in the middle of a sentence.
 */
final class ShownText {
    /** The usual prefix of each namespace that matters here, by a part of its address that all versions share. */
    private static final Map<String, String> PREFIXES = Map.of(
            "/wordprocessingml/", "w:",
            "/markup-compatibility/", "mc:",
            "/chart", "c:",
            "xmlns:text:", "text:",
            "xmlns:office:", "office:",
            "xmlns:drawing:", "draw:",
            "xmlns:svg-compatible:", "svg:");

    /** Comments, deleted text, tables of contents, placeholders, charts and the descriptions of images. */
    private static final Set<String> NOT_SHOWN = Set.of(
            "w:comment",
            "w:commentReference",
            "w:del",
            "w:moveFrom",
            "w:docParts",
            "mc:Fallback",
            "c:chart",
            "office:annotation",
            "office:binary-data",
            "text:tracked-changes",
            "text:note-citation",
            "text:table-of-content",
            "svg:title",
            "svg:desc");

    private static final Set<String> BOXES = Set.of("w:txbxContent", "draw:text-box");
    private static final Set<String> PARAGRAPHS = Set.of("w:p", "text:p", "text:h");

    private final PackedFile file;
    private final XMLInputFactory input = XMLInputFactory.newDefaultFactory();
    private final XMLOutputFactory output = XMLOutputFactory.newDefaultFactory();
    private final XMLEventFactory events = XMLEventFactory.newDefaultFactory();
    private long characters;

    /** Takes the events of an element that is copied. */
    @FunctionalInterface
    private interface Sink {
        void add(XMLEvent event) throws XMLStreamException;
    }

    ShownText(PackedFile file) {
        this.file = file;
        input.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        input.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // A text box may leave the element that declared its namespaces.
        output.setProperty(XMLOutputFactory.IS_REPAIRING_NAMESPACES, true);
    }

    /** Copies one part, in UTF-8 and without any DTD. The output is left open. */
    void copy(InputStream in, OutputStream out) throws XMLStreamException, IOException {
        XMLEventReader reader = input.createXMLEventReader(in);
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        XMLEventWriter writer = output.createXMLEventWriter(text);
        while (reader.hasNext()) {
            if (reader.nextEvent() instanceof StartElement root) {
                copy(root, reader, writer::add, writer::add);
            }
        }
        writer.flush();
        text.flush();
    }

    /** Copies an element whose start has been read. What its text boxes hold goes to {@code boxes}. */
    private void copy(StartElement start, XMLEventReader reader, Sink out, Sink boxes) throws XMLStreamException {
        String name = name(start.getName());
        if (NOT_SHOWN.contains(name)) {
            children(reader, event -> {}, event -> {});
        } else if (BOXES.contains(name)) {
            children(reader, boxes, boxes);
        } else if (name.equals("w:r")) {
            List<XMLEvent> run = new ArrayList<>(List.of(start));
            run.add(children(reader, run::add, boxes));
            copyRun(run, out);
        } else if (PARAGRAPHS.contains(name)) {
            // A paragraph with no text still takes memory.
            file.checkCharacters(characters += 10);
            List<XMLEvent> after = new ArrayList<>();
            out.add(start);
            out.add(children(reader, out, after::add));
            for (XMLEvent event : after) {
                out.add(event);
            }
        } else {
            if (name.equals("w:altChunk")) {
                file.warn("a part of it is a web page or another file that Word has yet to convert, and is not read;"
                        + " open it in Word and save it again");
            }
            out.add(start);
            out.add(children(reader, out, boxes));
        }
    }

    /** Copies what an element holds, and returns its end. */
    private XMLEvent children(XMLEventReader reader, Sink out, Sink boxes) throws XMLStreamException {
        XMLEvent event = reader.nextEvent();
        for (; !event.isEndElement(); event = reader.nextEvent()) {
            if (event.isStartElement()) {
                copy(event.asStartElement(), reader, out, boxes);
            } else if (event.isCharacters()) {
                String text = event.asCharacters().getData();
                // Short stretches of white space only indent the XML.
                characters += text.length() < 200 && text.isBlank() ? 0 : text.length();
                file.checkCharacters(characters);
                out.add(event);
            }
        }
        return event;
    }

    /** A run is Word's stretch of text in one style. It may be hidden, or raised as the mark of a note is. */
    private void copyRun(List<XMLEvent> run, Sink out) throws XMLStreamException {
        if (has(run, "w:vanish", Set.of("", "1", "true", "on"))) {
            return;
        }
        boolean raised = has(run, "w:vertAlign", Set.of("superscript"));
        for (XMLEvent event : run) {
            out.add(
                    raised && event.isCharacters()
                            ? events.createCharacters(
                                    Superscripts.raised(event.asCharacters().getData()))
                            : event);
        }
    }

    private static boolean has(List<XMLEvent> run, String property, Set<String> values) {
        for (XMLEvent event : run) {
            if (event instanceof StartElement start && name(start.getName()).equals(property)) {
                Attribute value =
                        start.getAttributeByName(new QName(start.getName().getNamespaceURI(), "val"));
                return values.contains(value == null ? "" : value.getValue());
            }
        }
        return false;
    }

    private static String name(QName name) {
        for (Map.Entry<String, String> namespace : PREFIXES.entrySet()) {
            if (name.getNamespaceURI().contains(namespace.getKey())) {
                return namespace.getValue() + name.getLocalPart();
            }
        }
        return "";
    }
}
