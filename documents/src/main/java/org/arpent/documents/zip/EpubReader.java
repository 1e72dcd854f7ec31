package org.arpent.documents.zip;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.arpent.format.extract.PackedFile;
import org.arpent.format.prose.ExtractedText;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * Reads the chapters of an EPUB in the order of its spine. They are XHTML already. Tika's parser is not used, since it
 * drops the named entities of EPUB 2, and so reads "Ren&amp;eacute;e&amp;nbsp;Dahl" as "ReneDahl".
 */
public final class EpubReader {
    private static final String ENCRYPTION = "META-INF/encryption.xml";

    /** The table of contents, the marks of notes and the numbers of the printed pages. */
    private static final String NOT_PROSE = "nav, [epub:type~=\\b(toc|noteref|pagebreak|backlink)\\b],"
            + " [role~=doc-(toc|noteref|pagebreak|backlink)], span.pagenum,"
            + " a[class~=note]:matches(^\\W?\\d{1,3}\\W?$)";

    private static final String NOTES = "[epub:type~=\\b(foot|end|rear)note\\b], [role=doc-footnote], aside.footnote";

    private EpubReader() {}

    public static ExtractedText read(PackedFile file) throws IOException {
        try (ZipParts book = new ZipParts(file)) {
            String path =
                    xml(book, "META-INF/container.xml").select("*|rootfile").attr("full-path");
            Document contents = xml(book, path);
            Set<String> encrypted = new HashSet<>();
            if (book.has(ENCRYPTION)) {
                xml(book, ENCRYPTION)
                        .select("*|CipherReference")
                        .forEach(part -> encrypted.add(resolve("", part.attr("URI"))));
            }
            Map<String, Element> items = new HashMap<>();
            contents.select("*|manifest > *|item").forEach(item -> items.put(item.id(), item));
            ExtractedText text = new ExtractedText();
            contents.select("*|metadata *|title").stream().limit(1).forEach(title -> text.title(title.text()));
            Set<String> read = new HashSet<>();
            long characters = 0;
            for (Element reference : contents.select("*|spine > *|itemref")) {
                Element item = items.get(reference.attr("idref"));
                if (item == null) {
                    throw file.damaged("it lists a chapter that it does not have");
                }
                String chapter = resolve(path, item.attr("href").replaceFirst("#.*", ""));
                if (encrypted.contains(chapter)) {
                    throw file.encrypted();
                }
                // Some books list each section of a chapter.
                if (item.attr("media-type").contains("html")
                        && !item.attr("properties").contains("nav")
                        && read.add(chapter)) {
                    Document page = xml(book, chapter);
                    page.select(NOT_PROSE).remove();
                    characters += page.text().length();
                    file.checkCharacters(characters);
                    Xhtml.append(page, NOTES, text);
                }
            }
            if (characters == 0) {
                throw file.error("this is an EPUB book with no text, perhaps of pictures alone");
            }
            return text;
        }
    }

    /** Jsoup reads no DTD and no external entity, and knows the entities of HTML by itself. */
    private static Document xml(ZipParts book, String name) throws IOException {
        try (InputStream in = book.open(name)) {
            return Jsoup.parse(in, null, "", Parser.xmlParser());
        }
    }

    /** The name of the part to which a link in another part leads. It is only ever looked up in the archive. */
    private static String resolve(String from, String link) {
        String decoded = URLDecoder.decode(
                link.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
        Deque<String> steps = new ArrayDeque<>();
        for (String step : (from.substring(0, from.lastIndexOf('/') + 1) + decoded).split("/")) {
            if (step.equals("..")) {
                steps.pollLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return String.join("/", steps);
    }
}
