package org.arpent.documents.zip;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import org.apache.tika.exception.TikaException;
import org.apache.tika.extractor.EmbeddedDocumentExtractor;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.metadata.TikaCoreProperties;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.Parser;
import org.apache.tika.parser.microsoft.OfficeParserConfig;
import org.apache.tika.parser.microsoft.ooxml.OOXMLParser;
import org.apache.tika.parser.odf.OpenDocumentParser;
import org.apache.tika.sax.ToXMLContentHandler;
import org.arpent.documents.layout.Superscripts;
import org.arpent.documents.layout.Tables;
import org.arpent.format.extract.FileType;
import org.arpent.format.extract.PackedFile;
import org.arpent.format.prose.ExtractedText;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;

/** Reads Word's and OpenDocument's texts. Tika gets a copy that holds only what is shown, and turns it into XHTML. */
public final class OfficeReader {
    private static final List<String> ODT_PARTS = List.of("mimetype", "content.xml", "meta.xml");
    private static final String ODT_MANIFEST = "META-INF/manifest.xml";

    private static final String NOTES = "div.footnote, div.endnote";

    private OfficeReader() {}

    public static ExtractedText read(PackedFile file) throws IOException {
        Path copy = Files.createTempFile("arpent-", ".zip");
        try {
            copyShown(file, copy);
            Metadata metadata = new Metadata();
            Document page = Jsoup.parse(xhtml(copy, file.type(), metadata), org.jsoup.parser.Parser.xmlParser());
            tidy(page);
            ExtractedText text = new ExtractedText();
            // The title in the properties may be that of the document from which this one was copied.
            String title = page.select("h1.title").stream()
                    .findFirst()
                    .map(Element::text)
                    .orElse(Objects.requireNonNullElse(metadata.get(TikaCoreProperties.TITLE), ""));
            if (!title.isBlank()) {
                text.title(title);
            }
            Xhtml.append(page, NOTES, text);
            return text;
        } catch (XMLStreamException | SAXException | TikaException e) {
            throw new IOException(e);
        } finally {
            Files.delete(copy);
        }
    }

    /** Word's parts refer to one another, so each keeps its name, though an image loses its bytes. */
    private static void copyShown(PackedFile file, Path copy) throws IOException, XMLStreamException {
        try (ZipParts archive = new ZipParts(file);
                ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)))) {
            boolean word = file.type() == FileType.DOCX;
            if (!word && isEncrypted(archive)) {
                throw file.encrypted();
            }
            if (word
                    ? archive.names().stream().noneMatch(name -> name.startsWith("word/"))
                    : !archive.has("content.xml")) {
                throw file.error("this is a zip archive, but not " + file.type().description());
            }
            out.setLevel(Deflater.NO_COMPRESSION);
            ShownText shown = new ShownText(file);
            for (String name : word
                    ? archive.names()
                    : ODT_PARTS.stream().filter(archive::has).toList()) {
                out.putNextEntry(new ZipEntry(name));
                if (name.endsWith(".rels") || (name.endsWith(".xml") && !name.startsWith("customXml/"))) {
                    try (InputStream in = archive.open(name)) {
                        shown.copy(in, out);
                    }
                } else if (name.equals("mimetype")) {
                    out.write("application/vnd.oasis.opendocument.text".getBytes(StandardCharsets.US_ASCII));
                }
            }
        }
    }

    private static boolean isEncrypted(ZipParts archive) throws IOException {
        if (!archive.has(ODT_MANIFEST)) {
            return false;
        }
        try (InputStream in = archive.open(ODT_MANIFEST)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1).contains(":encryption-data");
        }
    }

    private static String xhtml(Path copy, FileType type, Metadata metadata)
            throws IOException, SAXException, TikaException {
        OfficeParserConfig word = new OfficeParserConfig();
        word.setUseSAXDocxExtractor(true);
        word.setIncludeHeadersAndFooters(false);
        word.setConcatenatePhoneticRuns(false);
        ParseContext context = new ParseContext();
        context.set(OfficeParserConfig.class, word);
        context.set(EmbeddedDocumentExtractor.class, new NothingEmbedded());
        Parser parser = type == FileType.DOCX ? new OOXMLParser() : new OpenDocumentParser();
        ContentHandler xhtml = new ToXMLContentHandler();
        try (InputStream in = TikaInputStream.get(copy)) {
            parser.parse(in, xhtml, metadata, context);
        }
        return xhtml.toString();
    }

    /** Says in HTML what Tika says by the names of Word's styles, or not at all. */
    private static void tidy(Document page) {
        page.select("p[class~=(?i)^toc_?\\d], div.embedded, img").remove();
        page.select("p[class~=(?i)^(source_code|html_preformatted|code)$]").tagName("pre");
        for (Element note : page.select(NOTES)) {
            // Tika ends the line after a note, which would part a word from its comma.
            if (note.nextSibling() instanceof TextNode after
                    && after.getWholeText().startsWith("\n")) {
                after.text(after.getWholeText().substring(1));
            }
        }
        page.select("p.note").tagName("div").addClass("footnote");
        for (Element table : page.select("table:has(> tr + tr)")) {
            Element first = table.expectFirst("> tr");
            if (Tables.isHeader(first.children().stream().map(Element::text).toList())) {
                first.children().tagName("th");
            }
        }
        page.nodeStream(TextNode.class).forEach(text -> {
            String words = Superscripts.withoutMarks(text.getWholeText(), Set.of());
            text.text(text.siblingIndex() == 0 && words.startsWith("· ") ? words.substring(2) : words);
        });
    }

    /** Images, sheets and other files inside the document are not read. */
    private static final class NothingEmbedded implements EmbeddedDocumentExtractor {
        @Override
        public boolean shouldParseEmbedded(Metadata metadata) {
            return false;
        }

        @Override
        public void parseEmbedded(InputStream in, ContentHandler handler, Metadata metadata, boolean outputHtml) {}
    }
}
