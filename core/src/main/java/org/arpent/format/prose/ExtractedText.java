package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arpent.document.Document;
import org.arpent.format.prose.Block.Kind;

/**
 * Builds the document of a file that has no text to point into, such as a PDF. Its text is the prose itself, with a blank
 * line between blocks, a line end between rows and a tab between cells. Its outline is kept in an attribute, from which
 * {@link Prose} has the title, blocks, speakers and pages again.
 *
 * <pre>{@code
 * Document report = new ExtractedText().page(1).heading(1, "Ferries").paragraph("", "She sold\f the boat.").build("report");
 * Prose.of(report).page(20);  // 2
 * }</pre>
 *
 * <p>A form feed in any of the words starts the next page, even inside a word. It is left out, as soft hyphens are.
 */
public final class ExtractedText {
    /** The attribute. Each of its lines is the title, the start of a page, or the five fields of a block. */
    static final String KEY = "outline";

    private static final String TITLE = "title ";
    private static final String PAGE = "page ";

    private final StringBuilder text = new StringBuilder();
    private final List<String> outline = new ArrayList<>();
    private int page = 1;
    private int row;

    /** Of several titles, the first counts. */
    public ExtractedText title(String words) {
        outline.add(TITLE + oneLine(words));
        return this;
    }

    /** Says on which page, counted from 1, the next block begins. A document for which this is never said has no pages. */
    public ExtractedText page(int number) {
        page = number;
        outline.add(PAGE + text.length() + " " + number);
        return this;
    }

    public ExtractedText heading(int level, String words) {
        return add(Kind.HEADING, level, "", oneLine(words));
    }

    /** The speaker may be the empty string. */
    public ExtractedText paragraph(String speaker, String words) {
        return add(Kind.PARAGRAPH, 0, speaker, oneLine(words));
    }

    public ExtractedText row(boolean header, boolean firstOfTable, List<String> cells) {
        row = firstOfTable ? 0 : row;
        String words =
                String.join("\t", cells.stream().map(ExtractedText::oneLine).toList());
        return add(header ? Kind.HEADER_ROW : Kind.ROW, words.isBlank() ? row : row++, "", words);
    }

    public ExtractedText code(String lines) {
        return add(Kind.CODE, 0, "", lines.stripTrailing());
    }

    /** Adds all the blocks of a text that has markup. Those that have no speaker and are not quoted get the given one. */
    public ExtractedText append(Prose prose, String speaker) {
        for (Block block : prose.blocks()) {
            if (block.kind().isRow()) {
                row(block.kind() == Kind.HEADER_ROW, block.rank() == 0, prose.cells(block));
            } else if (block.kind() == Kind.TITLE) {
                title(prose.cells(block).get(0));
            } else if (block.kind().isProse()) {
                String who = block.speaker().isEmpty() && block.kind() != Kind.QUOTATION ? speaker : block.speaker();
                add(block.kind(), block.rank(), who, prose.cells(block).get(0).strip());
            } else {
                add(
                        block.kind(),
                        0,
                        "",
                        prose.readable(block.start(), block.end()).strip());
            }
        }
        return this;
    }

    public Document build(String id) {
        return new Document(id, text.toString(), "", List.of(), List.of(), Map.of(KEY, String.join("\n", outline)));
    }

    private ExtractedText add(Kind kind, int rank, String speaker, String words) {
        boolean blank = words.isBlank();
        text.append(blank || text.isEmpty() ? "" : kind.isRow() && rank > 0 ? "\n" : "\n\n");
        int start = text.length();
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (c == '\f') {
                page(page + 1);
            } else if (!blank && c != MappedText.SOFT_HYPHEN) {
                text.append(c);
            }
        }
        if (!blank) {
            outline.add(kind + " " + start + " " + text.length() + " " + rank + " " + oneLine(speaker));
        }
        return this;
    }

    private static String oneLine(String words) {
        return words.replaceAll("[ \\t\\r\\n]+", " ").replaceAll("\\A | \\z", "");
    }

    static boolean hasOutline(Document document) {
        return document.attributes().containsKey(KEY);
    }

    /** A meeting or a play that was saved in such a file is read by its labels, and not by its blocks. */
    static MappedText read(Document document) {
        String source = document.text();
        Markup layout = DialogueLayout.of(source);
        MappedText prose = layout.isDialogue() ? DialogueProse.read(source, layout) : new MappedText(source);
        for (String line : document.attributes().getOrDefault(KEY, "").lines().toList()) {
            String[] fields = line.split(" ", 5);
            if (line.startsWith(TITLE)) {
                prose.outline().setTitle(line.substring(TITLE.length()));
            } else if (line.startsWith(PAGE)) {
                prose.outline().startPage(Integer.parseInt(fields[1]), Integer.parseInt(fields[2]));
            } else if (!layout.isDialogue()) {
                int start = Integer.parseInt(fields[1]);
                int end = Math.min(source.length(), Integer.parseInt(fields[2]));
                read(
                        new Block(Kind.valueOf(fields[0]), start, end, Integer.parseInt(fields[3]), fields[4]),
                        source,
                        prose);
            }
        }
        return prose;
    }

    private static void read(Block block, String source, MappedText prose) {
        if (!block.kind().isProse()) {
            prose.outline().addVerbatim(block);
            return;
        }
        for (int at = block.start(); at < block.end(); at++) {
            switch (source.charAt(at)) {
                case '\t' -> {
                    prose.endParagraph(block.speaker());
                    prose.outline().startCell(at + 1);
                }
                case '\n' -> prose.addLineBreak(at, at + 1);
                default -> prose.copy(at, at + 1);
            }
        }
        prose.endBlock(block);
    }
}
