package org.arpent.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The least that makes a Word document, an OpenDocument text and an EPUB book, as parts that a test may change. */
final class Zips {
    private static final String OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String WORD = "xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'"
            + " xmlns:v='urn:schemas-microsoft-com:vml' xmlns:r='" + OFFICE + "'";
    private static final String WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.";
    private static final String RELATIONS =
            "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>%s</Relationships>";

    private Zips() {}

    static Map<String, String> docx(String body) {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("[Content_Types].xml", """
                <Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'>
                <Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>
                <Default Extension='xml' ContentType='application/xml'/>
                <Override PartName='/word/document.xml' ContentType='%sdocument.main+xml'/></Types>""".formatted(WORD_TYPE));
        parts.put("_rels/.rels", RELATIONS.formatted(relation("officeDocument", "word/document.xml")));
        parts.put("word/document.xml", word("document", "<w:body>" + body + "</w:body>"));
        parts.put(
                "word/_rels/document.xml.rels",
                RELATIONS.formatted(relation("styles", "styles.xml")
                        + relation("footnotes", "footnotes.xml")
                        + relation("comments", "comments.xml")
                        + relation("header", "header1.xml")));
        parts.put("word/styles.xml", word("styles", """
                <w:style w:type='paragraph' w:styleId='Titre'><w:name w:val='Title'/></w:style>
                <w:style w:type='paragraph' w:styleId='Titre2'><w:name w:val='heading 2'/></w:style>
                <w:style w:type='paragraph' w:styleId='TM1'><w:name w:val='toc 1'/></w:style>"""));
        parts.put(
                "word/footnotes.xml",
                word("footnotes", "<w:footnote w:id='2'>" + paragraph("Ivo Brandt kept the books.") + "</w:footnote>"));
        parts.put("word/comments.xml", word("comments", "<w:comment w:id='0'>" + paragraph("Sure?") + "</w:comment>"));
        parts.put("word/header1.xml", word("hdr", paragraph("Mill Society")));
        return parts;
    }

    static String paragraph(String text) {
        return "<w:p>" + run(text) + "</w:p>";
    }

    static String run(String text) {
        return "<w:r><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
    }

    static Map<String, String> odt(String body) {
        StringBuilder namespaces = new StringBuilder();
        Map.of("office", "office", "text", "text", "table", "table", "draw", "drawing", "svg", "svg-compatible")
                .forEach((prefix, name) -> namespaces.append(
                        " xmlns:%s='urn:oasis:names:tc:opendocument:xmlns:%s:1.0'".formatted(prefix, name)));
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("mimetype", "application/vnd.oasis.opendocument.text");
        parts.put(
                "content.xml",
                "<office:document-content%s><office:body><office:text>%s</office:text></office:body></office:document-content>"
                        .formatted(namespaces, body));
        return parts;
    }

    /** The chapters are stored in the reverse of their order. */
    static Map<String, String> epub(String... chapters) {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("mimetype", "application/epub+zip");
        parts.put(
                "META-INF/container.xml",
                "<container><rootfiles><rootfile full-path='book/content.opf'/></rootfiles></container>");
        StringBuilder items = new StringBuilder();
        StringBuilder spine = new StringBuilder();
        for (int i = chapters.length - 1; i >= 0; i--) {
            items.append(
                    "<item id='c" + i + "' href='../text/part%20" + i + ".xhtml' media-type='application/xhtml+xml'/>");
            spine.insert(0, "<itemref idref='c" + i + "'/>");
            parts.put(
                    "text/part " + i + ".xhtml",
                    "<html xmlns='http://www.w3.org/1999/xhtml' xmlns:epub='http://www.idpf.org/2007/ops'>"
                            + "<head><title/></head><body>" + chapters[i] + "</body></html>");
        }
        parts.put("book/content.opf", """
                <package xmlns:dc='http://purl.org/dc/elements/1.1/'><metadata><dc:title>The Mill</dc:title></metadata>
                <manifest>%s</manifest><spine>%s</spine></package>""".formatted(items, spine));
        return parts;
    }

    static byte[] zip(Map<String, String> parts) {
        return zip(parts, "", 0);
    }

    /** One part ends in so many megabytes of spaces. */
    static byte[] zip(Map<String, String> parts, String padded, int megabytes) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                byte[] content = part.getValue().getBytes(UTF_8);
                ZipEntry entry = new ZipEntry(part.getKey());
                if (part.getKey().equals("mimetype")) {
                    CRC32 checksum = new CRC32();
                    checksum.update(content);
                    entry.setMethod(ZipEntry.STORED);
                    entry.setSize(content.length);
                    entry.setCrc(checksum.getValue());
                }
                out.putNextEntry(entry);
                out.write(content);
                for (int i = 0; part.getKey().equals(padded) && i < megabytes; i++) {
                    out.write(" ".repeat(1 << 20).getBytes(UTF_8));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static String word(String root, String content) {
        return "<w:%s %s>%s</w:%s>".formatted(root, WORD, content, root);
    }

    private static String relation(String type, String target) {
        return "<Relationship Id='%s' Type='%s/%s' Target='%s'/>".formatted(type, OFFICE, type, target);
    }
}
