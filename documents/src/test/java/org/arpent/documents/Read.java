package org.arpent.documents;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Document;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.prose.Block;
import org.arpent.format.prose.Prose;

/** What a {@link Corpus} makes of a file. */
record Read(Document document, Format format, List<String> warnings) {
    static Read of(String name, byte[] content) {
        List<String> warnings = new ArrayList<>();
        Entry entry = Corpus.of(new ByteArrayInputStream(content), name)
                .withWarnings(warnings::add)
                .entries()
                .get(0);
        return new Read(entry.document(), entry.format(), warnings);
    }

    Prose prose() {
        return Prose.of(document);
    }

    /** Each block's text, marked as in Markdown: "## " before a heading, "| " before a row and "|| " before a header. */
    List<String> blocks() {
        return prose().blocks().stream().map(this::marked).toList();
    }

    int pageOf(String words) {
        return prose().page(document.text().indexOf(words)).orElseThrow();
    }

    private String marked(Block block) {
        String mark =
                switch (block.kind()) {
                    case HEADING -> "#".repeat(block.rank()) + " ";
                    case HEADER_ROW -> "|| ";
                    case ROW -> "| ";
                    case CODE -> "` ";
                    default -> "";
                };
        return mark + document.text().substring(block.start(), block.end());
    }
}
