package org.arpent.format.prose;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.format.prose.Block.Kind;
import org.arpent.format.prose.ElementProse.Role;
import org.arpent.format.prose.MarkdownDialects.Admonition;
import org.arpent.format.prose.MarkdownDialects.ForeignBlock;
import org.arpent.format.prose.MarkdownDialects.ForeignInline;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.task.list.items.TaskListItemsExtension;
import org.commonmark.node.BlockQuote;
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

/**
 * Reads CommonMark with GitHub's tables, footnotes and task lists, and the {@link MarkdownDialects}. Code, formulas, images,
 * front matter and struck text are not prose. A block of HTML is read as HTML, and never edited.
 */
final class MarkdownProse {
    /** Deeper lists, quotations and emphasis are read as text, which keeps time linear and the stack small. */
    private static final int DEEPEST = 100;

    /** YAML or TOML. The parser's own extension knows only YAML, and takes all of a text that opens with a rule for that. */
    private static final Pattern FRONT_MATTER = Pattern.compile(
            "(?s)\\s*+(?:\\+\\+\\+\\h*+(?=\\R).*?\\R\\+\\+\\+"
                    + "|---\\h*+(?=\\R(?:#|\\s*+(?:#\\V*+\\s++)*+[\\w\"'.-]++\\h*+[:=])).*?\\R(?:---|\\.\\.\\.))\\h*+(?:\\R|\\z)");

    private static final Pattern TITLE = Pattern.compile("(?m)^title\\h*+[:=]\\h*+([\"']?+)([^\\s>|]\\V*?)\\1\\h*+$");
    private static final Pattern TAG = Pattern.compile("<(/?)([a-zA-Z]\\w*+)");

    private final String source;
    private final MappedText prose;
    private final Outline outline;

    /** The name of the open HTML element whose content is not prose, or the empty string; and where that content begins. */
    private String openTag = "";

    private int contentStart;

    /** How many brackets, braces and angle brackets are open in the paragraph's text. */
    private int brackets;

    private int quotes;
    private int row;

    private MarkdownProse(String source) {
        this.source = source;
        this.prose = new MappedText(source);
        this.outline = prose.outline();
    }

    static MappedText read(String source) {
        MarkdownProse reader = new MarkdownProse(source);
        Matcher frontMatter = FRONT_MATTER.matcher(source);
        int start = frontMatter.lookingAt() ? frontMatter.end() : 0;
        Matcher title = TITLE.matcher(source).region(0, start);
        reader.outline.setTitle(title.find() ? title.group(2) : "");
        reader.outline.show(start, source.length());
        // The parser's offsets slip after an escaped bar in a table, so it is shown another escape of that length.
        reader.walk(parser(source)
                .parse("\n".repeat(start) + source.substring(start).replace("\\|", "\\,")));
        return reader.prose;
    }

    private static Parser parser(String source) {
        return Parser.builder()
                .extensions(List.of(
                        TablesExtension.create(),
                        StrikethroughExtension.builder().requireTwoTildes(true).build(),
                        FootnotesExtension.create(),
                        TaskListItemsExtension.create(),
                        new MarkdownDialects(source)))
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .maxOpenBlockParsers(DEEPEST)
                .maxInlineNesting(DEEPEST)
                .build();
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
        quotes += isQuotation(node) ? 1 : 0;
        if (node instanceof SoftLineBreak) {
            prose.addBreak(endOfPrevious(node), endOfPrevious(node));
        } else if (node instanceof HardLineBreak) {
            prose.addLineBreak(endOfPrevious(node), endOfPrevious(node));
        } else if (node instanceof org.commonmark.node.Block
                && !node.getSourceSpans().isEmpty()) {
            enterBlock(node);
            return !(node instanceof Paragraph && MarkdownDialects.isModule(source, start(node)));
        } else if (!node.getSourceSpans().isEmpty()) {
            return enterInline(node);
        }
        return true;
    }

    private void enterBlock(Node node) {
        if (node instanceof HtmlBlock && quotes == 0) {
            outline.hide(lineStart(node), end(node));
            prose.lock(start(node), end(node));
            HtmlElements.readFragment(source, start(node), end(node), prose);
        } else if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock || node instanceof HtmlBlock) {
            outline.add(new Block(Kind.CODE, lineStart(node), end(node)));
        } else if (node instanceof ForeignBlock foreign && foreign.kind != null) {
            outline.add(new Block(foreign.kind, lineStart(node), end(node)));
        } else if (node instanceof Admonition) {
            outline.add(new Block(
                    Kind.NOTE, lineStart(node), end(node.getSourceSpans().get(0))));
        }
    }

    private boolean enterInline(Node node) {
        if (node instanceof HtmlInline tag) {
            readTag(tag);
        } else if (!openTag.isEmpty()) {
            return true;
        } else if (node instanceof Text text) {
            readText(text);
        } else if (node instanceof Code code) {
            prose.addCode(code.getLiteral().replace("\\,", "|"), start(node), end(node));
        } else if (node instanceof ForeignInline foreign) {
            if (foreign.shown) {
                prose.addCode(source.substring(start(node), end(node)), start(node), end(node));
            } else {
                outline.hide(start(node), end(node));
            }
        } else if (node instanceof Link link) {
            return readLink(link);
        } else if (node instanceof Image image && image.getDestination().startsWith("data:")) {
            int address = source.substring(start(node), end(node)).lastIndexOf("](");
            outline.hide(address < 0 ? end(node) : start(node) + address + 1, end(node));
        } else if (node instanceof TableCell && node.getPrevious() != null) {
            outline.startCell(start(node));
        }
        return !(node instanceof Image || node instanceof Strikethrough);
    }

    private void leave(Node node) {
        quotes -= isQuotation(node) ? 1 : 0;
        if (node.getSourceSpans().isEmpty()) {
            return;
        }
        if (node instanceof TableRow) {
            boolean header = node.getParent() instanceof TableHead;
            row = header ? 0 : row + 1;
            // The second line of a table is its dashes.
            int end = header ? end(node.getParent().getParent().getSourceSpans().get(1)) : end(node);
            prose.endBlock(new Block(header ? Kind.HEADER_ROW : Kind.ROW, lineStart(node), end, row, ""));
        } else if (node instanceof Heading heading) {
            prose.endBlock(new Block(Kind.HEADING, lineStart(node), end(node), heading.getLevel(), ""));
        } else if (node instanceof Paragraph && prose.isBlockEmpty() && node.getFirstChild() instanceof Image) {
            outline.add(new Block(Kind.IMAGE, lineStart(node), end(node)));
        } else if (node instanceof Paragraph) {
            prose.endBlock(new Block(quotes > 0 ? Kind.QUOTATION : Kind.PARAGRAPH, lineStart(node), end(node)));
        } else if (node instanceof TableCell) {
            prose.endParagraph("");
        } else {
            return;
        }
        openTag = "";
        brackets = 0;
    }

    /** A block quote that opens with a mark such as {@code [!NOTE]} is the author's own admonition. */
    private static boolean isQuotation(Node node) {
        return node instanceof BlockQuote
                && !(node.getFirstChild() instanceof ForeignBlock first && first.kind == Kind.NOTE);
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

    private void readTag(HtmlInline html) {
        Matcher tag = TAG.matcher(html.getLiteral());
        String name = tag.lookingAt() ? tag.group(2).toLowerCase(Locale.ROOT) : "";
        Role role = HtmlElements.role(name);
        if (role == Role.LINE_BREAK) {
            // It stays in what is shown, where nothing else parts the two lines.
            prose.addLineBreak(start(html), end(html));
            return;
        }
        outline.hide(start(html), end(html));
        if (role != Role.UNREAD && role != Role.INLINE_CODE && role != Role.CODE) {
            return;
        }
        if (tag.group(1).isEmpty() && openTag.isEmpty() && !html.getLiteral().endsWith("/>")) {
            openTag = name;
            contentStart = end(html);
        } else if (!tag.group(1).isEmpty() && name.equals(openTag)) {
            int contentEnd = Math.max(contentStart, start(html));
            if (role == Role.UNREAD) {
                outline.hide(contentStart, contentEnd);
            } else {
                prose.addCode(source.substring(contentStart, contentEnd), contentStart, contentEnd);
            }
            openTag = "";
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

    private static int start(Node node) {
        return node.getSourceSpans().get(0).getInputIndex();
    }

    private int endOfPrevious(Node node) {
        Node previous = node.getPrevious();
        return previous == null || previous.getSourceSpans().isEmpty() ? 0 : end(previous);
    }

    /** A block's first line may begin with the marks of its list or quotation. */
    private static int lineStart(Node node) {
        return start(node) - node.getSourceSpans().get(0).getColumnIndex();
    }

    private int end(Node node) {
        List<SourceSpan> spans = node.getSourceSpans();
        return end(spans.get(spans.size() - 1));
    }

    private int end(SourceSpan span) {
        return Math.min(source.length(), span.getInputIndex() + span.getLength());
    }
}
