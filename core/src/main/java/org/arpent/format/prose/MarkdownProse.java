package org.arpent.format.prose;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Reads CommonMark with GitHub's tables. Code, blocks of HTML, images and front matter are not prose. */
final class MarkdownProse {
    /** Deeper lists, quotations and emphasis are read as text, which keeps time linear and the stack small. */
    private static final int DEEPEST = 100;

    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create(), StrikethroughExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxOpenBlockParsers(DEEPEST)
            .maxInlineNesting(DEEPEST)
            .build();
    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)(---|\\+\\+\\+)\\h*+\\R(?=#|[\\w\"-]++\\h*+[:=]).*?\\R(\\1|\\.\\.\\.)\\h*+(\\R|\\z)");
    private static final Pattern CODE_TAG = Pattern.compile("(?i)<(/?)(code|kbd|samp|var|tt|pre|script|style)[\\s>]");
    private static final Pattern BREAK_TAG = Pattern.compile("(?i)<br\\b");

    private final String source;
    private final MappedText prose;

    /** Where the Markdown begins, after any front matter. */
    private final int offset;

    /** Where the content of an open HTML element for code begins, or -1. */
    private int codeStart = -1;

    /** How many brackets, braces and angle brackets are open in the paragraph's text. */
    private int brackets;

    private MarkdownProse(String source) {
        Matcher frontMatter = FRONT_MATTER.matcher(source);
        this.source = source;
        this.prose = new MappedText(source);
        this.offset = frontMatter.lookingAt() ? frontMatter.end() : 0;
    }

    static MappedText read(String source) {
        MarkdownProse reader = new MarkdownProse(source);
        reader.prose.addBlock(Block.Kind.CODE, 0, reader.offset);
        // The parser's offsets slip after an escaped bar in a table, so it is shown another escape of that length.
        reader.walk(PARSER.parse(source.substring(reader.offset).replace("\\|", "\\,")));
        return reader.prose;
    }

    private void walk(Node root) {
        for (Node node = root; node != null; ) {
            if (enter(node) && node.getFirstChild() != null) {
                node = node.getFirstChild();
                continue;
            }
            for (leave(node); node.getNext() == null && node.getParent() != null; leave(node)) {
                node = node.getParent();
            }
            node = node.getNext();
        }
    }

    /** Returns whether the node's children are prose. */
    private boolean enter(Node node) {
        if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            prose.addBreak(endOfPrevious(node), endOfPrevious(node));
        } else if (node.getSourceSpans().isEmpty()) {
            return true;
        } else if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock || node instanceof HtmlBlock) {
            prose.addBlock(Block.Kind.CODE, lineStart(node), end(node));
        } else if (node instanceof HtmlInline tag) {
            readTag(tag);
        } else if (codeStart >= 0) {
            return true;
        } else if (node instanceof Text text) {
            readText(text);
        } else if (node instanceof Code code) {
            prose.addCode(code.getLiteral().replace("\\,", "|"), start(node), end(node));
        } else if (node instanceof Link link) {
            return readLink(link);
        }
        return !(node instanceof Image);
    }

    private void leave(Node node) {
        boolean holdsText = node instanceof Paragraph || node instanceof Heading || node instanceof TableCell;
        if (holdsText && !node.getSourceSpans().isEmpty()) {
            Block.Kind kind = node instanceof Heading ? Block.Kind.HEADING : Block.Kind.PARAGRAPH;
            boolean inRow = node instanceof TableCell;
            int start = inRow && node.getPrevious() != null ? start(node) : lineStart(node);
            prose.endParagraph(kind, "", start, end(inRow && node.getNext() == null ? node.getParent() : node));
            codeStart = -1;
            brackets = 0;
        }
    }

    private boolean readLink(Link link) {
        if (source.charAt(start(link)) == '<') {
            prose.addCode(link.getDestination(), start(link), end(link));
            return false;
        }
        // Its words may be the title of another page, or the label by which its address is found.
        prose.lock(start(link), end(link));
        return true;
    }

    private void readTag(HtmlInline tag) {
        Matcher code = CODE_TAG.matcher(tag.getLiteral());
        if (BREAK_TAG.matcher(tag.getLiteral()).lookingAt()) {
            prose.addBreak(start(tag), end(tag));
        } else if (code.lookingAt() && code.group(1).isEmpty()) {
            codeStart = codeStart < 0 ? end(tag) : codeStart;
        } else if (code.lookingAt() && codeStart >= 0) {
            prose.addCode(source.substring(codeStart, Math.max(codeStart, start(tag))), codeStart, start(tag));
            codeStart = -1;
        }
    }

    /** Finds each character of the text in the source, where it may be escaped or written as a reference. */
    private void readText(Text text) {
        String literal = text.getLiteral();
        int at = start(text);
        int end = end(text);
        for (int i = 0; i < literal.length() && at < end; ) {
            String reference = CharacterReferences.at(source, at, end);
            String decoded = reference.endsWith(";") ? CharacterReferences.decode(reference) : reference;
            boolean bar = source.startsWith("\\|", at) || source.startsWith("\\|", at - 1);
            char c = bar && literal.charAt(i) == ',' ? '|' : literal.charAt(i);
            if (!decoded.equals(reference) && literal.startsWith(decoded, i)) {
                CharacterReferences.copy(source, at, at + reference.length(), prose);
                at += reference.length();
                i += decoded.length();
                continue;
            }
            boolean escaped = source.charAt(at) == '\\' && at + 1 < end && source.charAt(at + 1) == c;
            int next = at + (escaped ? 2 : 1);
            if (source.charAt(next - 1) != c) {
                // The text cannot be placed, so it is treated as code: never edited, and no part of a name.
                prose.addCode(literal.substring(i), at, end);
                return;
            }
            prose.add(c, at, next);
            lockInBrackets(escaped ? ' ' : c, at);
            at = next;
            i++;
        }
    }

    /** Other words between brackets could make a link or a tag, and those between braces belong to a template. */
    private void lockInBrackets(char c, int at) {
        boolean opens = c == '[' || c == '{' || (c == '<' && !source.startsWith(" ", at + 1));
        brackets = Math.max(0, brackets + (opens ? 1 : c == ']' || c == '}' || c == '>' ? -1 : 0));
        if (brackets > 0) {
            prose.lock(at, at + 1);
        }
    }

    private int start(Node node) {
        return offset + node.getSourceSpans().get(0).getInputIndex();
    }

    private int endOfPrevious(Node node) {
        Node previous = node.getPrevious();
        return previous == null || previous.getSourceSpans().isEmpty() ? 0 : end(previous);
    }

    /** A block's first line may begin with the marks of its list or quotation. */
    private int lineStart(Node node) {
        return start(node) - node.getSourceSpans().get(0).getColumnIndex();
    }

    private int end(Node node) {
        List<SourceSpan> spans = node.getSourceSpans();
        SourceSpan last = spans.get(spans.size() - 1);
        return Math.min(source.length(), offset + last.getInputIndex() + last.getLength());
    }
}
