package org.arpent.format.prose;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.arpent.format.prose.Block.Kind;
import org.jsoup.nodes.CDataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.NodeTraversor;

/** Reads a tree of elements, be it HTML or TEI. A {@link Vocabulary} says what each element is. */
final class ElementProse implements NodeFilter {
    /** What an element does to its text. */
    enum Role {
        INLINE,
        /** Its words may be the title of another page, so they are never edited. */
        LINK,
        UNREAD,
        INLINE_CODE,
        /** The end of a line that the writer chose. */
        LINE_BREAK,
        /** A line of verse. */
        LINE,
        /** The end of a line that the width of a page chose. */
        SPACE,
        /** The end of a line or a page inside a word. */
        WORD_BREAK,
        BLOCK,
        QUOTE,
        TITLE,
        HEADING,
        TABLE,
        HEADER_ROW,
        ROW,
        CELL,
        CODE,
        FORMULA,
        NOTE;

        boolean isBlock() {
            return compareTo(BLOCK) >= 0;
        }
    }

    /** The elements of one markup language. */
    interface Vocabulary {
        Role role(Element element);

        /** The level of a heading, from 1. */
        int level(Element heading);

        /** Who says the text of a block; the empty string if the block itself does not tell. */
        default String speaker(Element block) {
            return "";
        }
    }

    /** An open block element: the block that its text goes into, and the number of its row, or 0 outside any. */
    private record Scope(Element element, Block block, int row) {}

    /** A stretch of the source, with the number of its paragraph. Text has the role INLINE or LINK. */
    private record Piece(Role role, int start, int end, Node node, int paragraph, Scope scope) {}

    private final String source;
    private final int offset;
    private final Vocabulary vocabulary;
    private final MappedText prose;
    private final List<Piece> pieces = new ArrayList<>();
    private final Deque<Scope> scopes = new ArrayDeque<>();
    private final Set<Integer> codeStarts = new HashSet<>();
    private int links;
    private int paragraph;
    private int rows;
    private int rowsOfTable;
    private int codeEnd;
    private boolean afterBreak;

    private ElementProse(String source, int offset, Vocabulary vocabulary, MappedText prose) {
        this.source = source;
        this.offset = offset;
        this.vocabulary = vocabulary;
        this.prose = prose;
    }

    /** Adds the prose of a tree that was parsed, with its positions, from the part of the source that begins at {@code offset}. */
    static void read(Element root, Vocabulary vocabulary, String source, int offset, MappedText prose) {
        ElementProse reader = new ElementProse(source, offset, vocabulary, prose);
        reader.scopes.push(new Scope(new Element("root"), new Block(Kind.PARAGRAPH, 0, 0), 0));
        NodeTraversor.filter(reader, root);
        // The parser moves what is misplaced, such as text between the rows of a table.
        reader.pieces.sort(Comparator.comparingInt(Piece::start));
        reader.assemble();
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text && !(node instanceof CDataNode)) {
            add(links > 0 ? Role.LINK : Role.INLINE, node, end(node));
            afterBreak &= text.isBlank();
        }
        if (!(node instanceof Element element)) {
            return FilterResult.CONTINUE;
        }
        Role role = vocabulary.role(element);
        switch (role) {
            case UNREAD, CODE, FORMULA, NOTE -> {
                boolean inRow = role != Role.UNREAD && scopes.element().row() > 0;
                add(inRow ? Role.INLINE_CODE : role, element, end(element));
                return FilterResult.SKIP_ENTIRELY;
            }
            case INLINE_CODE -> addCode(element);
            case LINK -> links++;
            case LINE_BREAK -> {
                paragraph += afterBreak ? 1 : 0;
                afterBreak = true;
                add(role, element, offset + element.sourceRange().endPos());
            }
            case LINE, SPACE, WORD_BREAK ->
                add(role, element, offset + element.sourceRange().endPos());
            case INLINE -> {}
            default -> open(element, role);
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node.equals(scopes.element().element())) {
            scopes.pop();
            paragraph++;
        } else if (links > 0 && node instanceof Element element && vocabulary.role(element) == Role.LINK) {
            links--;
        }
        return FilterResult.CONTINUE;
    }

    /** All that a row holds is part of it, unless that is another table, as in a page that is laid out with tables. */
    private void open(Element element, Role role) {
        Scope outer = scopes.element();
        String speaker = vocabulary.speaker(element);
        speaker = speaker.isEmpty() ? outer.block().speaker() : speaker;
        boolean inRow = outer.row() > 0;
        rowsOfTable = role == Role.TABLE ? 0 : rowsOfTable;
        Kind kind =
                switch (role) {
                    case HEADER_ROW -> Kind.HEADER_ROW;
                    case ROW -> Kind.ROW;
                    case TABLE -> Kind.PARAGRAPH;
                    case TITLE -> Kind.TITLE;
                    case HEADING -> Kind.HEADING;
                    case QUOTE -> inRow ? outer.block().kind() : Kind.QUOTATION;
                    default -> outer.block().kind();
                };
        boolean newRow = role == Role.ROW || role == Role.HEADER_ROW;
        int inherited = role == Role.TABLE ? 0 : outer.block().rank();
        int rank = newRow ? rowsOfTable++ : role == Role.HEADING ? vocabulary.level(element) : inherited;
        int row = newRow ? ++rows : kind.isRow() ? outer.row() : 0;
        scopes.push(new Scope(element, new Block(kind, start(element), end(element), rank, speaker), row));
        if (role == Role.CELL && inRow && element.previousElementSibling() != null && start(element) >= offset) {
            prose.outline().startCell(start(element));
        }
        paragraph++;
    }

    /**
     * Code that is never closed ends with its paragraph. The parser opens a copy of such an element in each later
     * paragraph, and those copies are passed over.
     */
    private void addCode(Element element) {
        int start = start(element);
        if (start < codeEnd || element.sourceRange().isImplicit() || !codeStarts.add(start)) {
            return;
        }
        codeEnd = element.children().stream()
                .filter(child -> element.endSourceRange().isImplicit()
                        && vocabulary.role(child).isBlock())
                .map(this::start)
                .findFirst()
                .orElse(end(element));
        add(Role.INLINE_CODE, element, codeEnd);
        afterBreak = false;
    }

    private void add(Role role, Node node, int end) {
        int start = start(node);
        boolean inCode = start < codeEnd && role != Role.INLINE_CODE;
        if (role != Role.UNREAD && !inCode && offset <= start && start <= end && end <= source.length()) {
            pieces.add(new Piece(role, start, end, node, paragraph, scopes.element()));
        }
    }

    private int start(Node node) {
        return offset + node.sourceRange().startPos();
    }

    private int end(Node node) {
        int closed = node instanceof Element element ? element.endSourceRange().endPos() : 0;
        return offset + Math.max(node.sourceRange().endPos(), closed);
    }

    private void assemble() {
        int first = 0;
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            first = prose.isBlockEmpty() ? i : first;
            read(piece, i > 0 && pieces.get(i - 1).role() == Role.WORD_BREAK);
            Piece next = i + 1 < pieces.size() ? pieces.get(i + 1) : null;
            if (next != null
                    && next.paragraph() == piece.paragraph()
                    && !next.role().isBlock()) {
                continue;
            }
            Block block = piece.scope().block();
            int row = piece.scope().row();
            if (row > 0 && next != null && next.scope().row() == row) {
                prose.endParagraph(block.speaker());
            } else if (!prose.isBlockEmpty()) {
                int earliest = first == 0 ? offset : pieces.get(first - 1).end();
                prose.endBlock(block.at(
                        withOpeningTags(pieces.get(first).start(), earliest),
                        withClosingTags(piece.end(), next == null ? source.length() : next.start())));
            }
        }
    }

    private void read(Piece piece, boolean inWord) {
        switch (piece.role()) {
            case INLINE, LINK -> readText(piece, inWord);
            case LINE_BREAK, LINE -> prose.addLineBreak(piece.start(), piece.end());
            case SPACE -> prose.addBreak(piece.start(), piece.end());
            case WORD_BREAK -> prose.resumeWord();
            case INLINE_CODE -> prose.addCode(text(piece), piece.start(), piece.end());
            case CODE -> show(Kind.CODE, piece);
            case FORMULA -> show(Kind.FORMULA, piece);
            default -> show(Kind.NOTE, piece);
        }
    }

    private void readText(Piece piece, boolean inWord) {
        String written = source.substring(piece.start(), piece.end());
        // A stray tag that the parser passed over may lie within a text's range.
        boolean whole = written.indexOf('<') < 0
                || written.chars().filter(c -> c == '<').count()
                        <= text(piece).chars().filter(c -> c == '<').count();
        if (piece.role() == Role.LINK) {
            prose.lock(piece.start(), piece.end());
        }
        if (whole) {
            int margin = inWord ? written.length() - written.stripLeading().length() : 0;
            CharacterReferences.copy(source, piece.start() + margin, piece.end(), prose);
        } else {
            prose.addCode(text(piece), piece.start(), piece.end());
        }
    }

    private void show(Kind kind, Piece piece) {
        if (!text(piece).isBlank()) {
            prose.outline().add(new Block(kind, piece.start(), piece.end()));
            piece.node()
                    .nodeStream(TextNode.class)
                    .filter(text -> start(text) >= piece.start())
                    .forEach(text -> prose.outline().showEscaped(start(text), end(text)));
        }
    }

    /** The text of the piece's node, as far as the piece goes. */
    private String text(Piece piece) {
        StringBuilder text = new StringBuilder();
        piece.node()
                .nodeStream(TextNode.class)
                .takeWhile(node -> start(node) < piece.end())
                .forEach(node -> text.append(node.getWholeText()));
        return text.toString();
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
