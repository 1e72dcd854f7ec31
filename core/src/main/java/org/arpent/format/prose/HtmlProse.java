package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.CDataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.NodeTraversor;

/** Reads the text that a browser shows of a page. Scripts, styles, forms' values, drawings and code are not prose. */
final class HtmlProse implements NodeFilter {
    private static final Set<String> CODE_BLOCKS = Set.of(
            "pre",
            "listing",
            "xmp",
            "plaintext",
            "script",
            "style",
            "textarea",
            "template",
            "select",
            "iframe",
            "noembed",
            "noframes",
            "noscript");
    private static final Set<String> INLINE_CODE = Set.of("code", "kbd", "samp", "var", "tt", "math");
    private static final Set<String> UNREAD = Set.of("svg", "rt", "rp");
    private static final Set<String> HEADINGS = Set.of("title", "h1", "h2", "h3", "h4", "h5", "h6");

    /** The elements that are laid out as blocks, and those that read as if they were. */
    private static final Set<String> BLOCKS = Set.of(
            "address",
            "article",
            "aside",
            "blockquote",
            "body",
            "button",
            "caption",
            "center",
            "dd",
            "details",
            "dialog",
            "div",
            "dl",
            "dt",
            "fieldset",
            "figcaption",
            "figure",
            "footer",
            "form",
            "header",
            "hr",
            "legend",
            "li",
            "main",
            "menu",
            "nav",
            "ol",
            "p",
            "section",
            "summary",
            "table",
            "td",
            "th",
            "tr",
            "ul");

    /** The text of a footnote's mark, or of the link beside a heading. */
    private static final Pattern NOTE = Pattern.compile("\\[?\\d{1,3}]?|[*†‡]");

    private static final Set<String> PERMALINKS = Set.of("¶", "#", "§", "🔗");

    private enum Kind {
        TEXT,
        BREAK,
        INLINE_CODE,
        CODE_BLOCK
    }

    /** A stretch of the source, with the number of its paragraph. */
    private record Piece(Kind kind, int start, int end, String text, int paragraph, boolean heading, boolean link) {}

    private final String source;
    private final List<Piece> pieces = new ArrayList<>();
    private int headings;
    private int links;
    private int paragraph;
    private boolean afterBreak;

    private HtmlProse(String source) {
        this.source = source;
    }

    static MappedText read(String source) {
        HtmlProse reader = new HtmlProse(source);
        NodeTraversor.filter(reader, Parser.htmlParser().setTrackPosition(true).parseInput(source, ""));
        // The parser moves what is misplaced, such as text between the rows of a table.
        reader.pieces.sort(Comparator.comparingInt(Piece::start));
        return reader.assemble();
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text && !(node instanceof CDataNode)) {
            add(Kind.TEXT, node.sourceRange().startPos(), node.sourceRange().endPos(), text.getWholeText());
            afterBreak &= text.isBlank();
        }
        if (!(node instanceof Element element)) {
            return FilterResult.CONTINUE;
        }
        String name = element.normalName();
        int start = element.sourceRange().startPos();
        if (CODE_BLOCKS.contains(name) || INLINE_CODE.contains(name)) {
            boolean inline = INLINE_CODE.contains(name);
            int end = Math.max(
                    element.sourceRange().endPos(), element.endSourceRange().endPos());
            add(inline ? Kind.INLINE_CODE : Kind.CODE_BLOCK, start, end, inline ? element.text() : "");
            afterBreak = false;
            return FilterResult.SKIP_ENTIRELY;
        }
        if (UNREAD.contains(name) || isMark(element)) {
            return FilterResult.SKIP_ENTIRELY;
        }
        if (name.equals("br")) {
            paragraph += afterBreak ? 1 : 0;
            afterBreak = true;
            add(Kind.BREAK, start, element.sourceRange().endPos(), "");
        }
        cross(element, 1);
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            cross(element, -1);
        }
        return FilterResult.CONTINUE;
    }

    /** Goes into an element, with a step of 1, or out of it, with -1. */
    private void cross(Element element, int step) {
        boolean heading = HEADINGS.contains(element.normalName());
        headings += heading ? step : 0;
        links += element.nameIs("a") && element.hasAttr("href") ? step : 0;
        paragraph += heading || BLOCKS.contains(element.normalName()) ? 1 : 0;
    }

    private static boolean isMark(Element element) {
        Element inner = element.childNodeSize() == 1 && element.firstChild() instanceof Element only ? only : element;
        return (element.nameIs("sup") && NOTE.matcher(inner.ownText()).matches())
                || (element.nameIs("a") && element.childNodeSize() == 1 && PERMALINKS.contains(element.ownText()));
    }

    private void add(Kind kind, int start, int end, String text) {
        if (0 <= start && start <= end && end <= source.length()) {
            pieces.add(new Piece(kind, start, end, text, paragraph, headings > 0, links > 0));
        }
    }

    private MappedText assemble() {
        MappedText prose = new MappedText(source);
        int first = -1;
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            first = prose.isParagraphEmpty() ? i : first;
            switch (piece.kind()) {
                case TEXT -> readText(piece, prose);
                case BREAK -> prose.addBreak(piece.start(), piece.end());
                case INLINE_CODE -> prose.addCode(piece.text(), piece.start(), piece.end());
                case CODE_BLOCK -> prose.addBlock(Block.Kind.CODE, piece.start(), piece.end());
            }
            Piece next = i + 1 < pieces.size() ? pieces.get(i + 1) : null;
            boolean last = next == null || next.paragraph() != piece.paragraph() || next.kind() == Kind.CODE_BLOCK;
            if (last && !prose.isParagraphEmpty()) {
                prose.endParagraph(
                        piece.heading() ? Block.Kind.HEADING : Block.Kind.PARAGRAPH,
                        "",
                        withOpeningTags(
                                pieces.get(first).start(),
                                first == 0 ? 0 : pieces.get(first - 1).end()),
                        withClosingTags(piece.end(), next == null ? source.length() : next.start()));
            }
        }
        return prose;
    }

    private void readText(Piece piece, MappedText prose) {
        String written = source.substring(piece.start(), piece.end());
        // A stray tag that the parser passed over may lie within a text's range.
        boolean whole = written.indexOf('<') < 0
                || written.chars().filter(c -> c == '<').count()
                        <= piece.text().chars().filter(c -> c == '<').count();
        if (piece.link()) {
            // Its words may be the title of another page.
            prose.lock(piece.start(), piece.end());
        }
        if (whole) {
            CharacterReferences.copy(source, piece.start(), piece.end(), prose);
        } else {
            prose.addCode(piece.text(), piece.start(), piece.end());
        }
    }

    /** Goes back over the opening tags that stand straight before a text, but not before {@code earliest}. */
    private int withOpeningTags(int start, int earliest) {
        int at = start;
        while (at > earliest && source.charAt(at - 1) == '>') {
            int tag = source.lastIndexOf('<', at - 1);
            if (tag < earliest || !Character.isLetter(source.charAt(tag + 1))) {
                break;
            }
            at = tag;
        }
        return at;
    }

    private int withClosingTags(int end, int latest) {
        int at = end;
        while (source.startsWith("</", at)) {
            int after = source.indexOf('>', at) + 1;
            if (after == 0 || after > latest) {
                break;
            }
            at = after;
        }
        return at;
    }
}
