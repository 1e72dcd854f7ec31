package org.arpent.format.prose;

import java.util.regex.Pattern;
import org.arpent.format.prose.ElementProse.Role;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;

/** Reads the text that a browser shows of a page. Scripts, forms' values, drawings, code and deleted text are not prose. */
final class HtmlElements implements ElementProse.Vocabulary {
    /** The text of a footnote's mark. */
    private static final Pattern NOTE_MARK = Pattern.compile("\\[?\\d{1,3}]?|[*†‡]");

    /** The text of the link beside a heading. */
    private static final Pattern PERMALINK = Pattern.compile("[¶#§]|🔗");

    private HtmlElements() {}

    static MappedText read(String source) {
        MappedText prose = new MappedText(source);
        Document page = parser().parseInput(source, "");
        prose.outline().setTitle(page.title());
        ElementProse.read(page, new HtmlElements(), source, 0, prose);
        return prose;
    }

    /** Adds the prose of some HTML that stands in another markup. It may begin inside a table. */
    static void readFragment(String source, int start, int end, MappedText prose) {
        Element fragment = new Element("div")
                .appendChildren(parser().parseFragmentInput(source.substring(start, end), new Element("template"), ""));
        ElementProse.read(fragment, new HtmlElements(), source, start, prose);
    }

    /** As in XHTML, any element may be empty: {@code <script/>}. */
    private static Parser parser() {
        Parser parser = Parser.htmlParser().setTrackPosition(true);
        parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
        return parser;
    }

    /** The role that an element has by its name alone. */
    static Role role(String name) {
        return switch (name) {
            case "script", "style", "textarea", "template", "select", "iframe", "noembed", "noframes", "noscript" ->
                Role.UNREAD;
            case "svg", "rt", "rp", "del", "s", "strike" -> Role.UNREAD;
            case "pre", "listing", "xmp", "plaintext" -> Role.CODE;
            case "code", "kbd", "samp", "var", "tt", "math" -> Role.INLINE_CODE;
            case "br" -> Role.LINE_BREAK;
            case "title" -> Role.TITLE;
            case "h1", "h2", "h3", "h4", "h5", "h6" -> Role.HEADING;
            case "blockquote" -> Role.QUOTE;
            case "table" -> Role.TABLE;
            case "tr" -> Role.ROW;
            case "td", "th" -> Role.CELL;
            case "address", "article", "aside", "body", "center", "details", "dialog", "div", "footer", "header" ->
                Role.BLOCK;
            case "button", "caption", "dd", "dl", "dt", "fieldset", "figcaption", "figure", "form", "legend" ->
                Role.BLOCK;
            case "hr", "li", "main", "menu", "nav", "ol", "p", "section", "summary", "ul" -> Role.BLOCK;
            default -> Role.INLINE;
        };
    }

    @Override
    public Role role(Element element) {
        Role role = role(element.normalName());
        // What is hidden "until-found" is a folded section, which a reader can open.
        if (isMark(element)
                || (element.hasAttr("hidden") && !element.attr("hidden").equals("until-found"))) {
            return Role.UNREAD;
        }
        // Sphinx, Pandoc and KaTeX mark their formulas so.
        if (element.hasClass("math") || element.hasClass("katex") || element.nameIs("math")) {
            return role.isBlock() || element.attr("display").equals("block") ? Role.FORMULA : Role.INLINE_CODE;
        }
        if (role == Role.ROW) {
            boolean header = element.parent() != null && element.parent().nameIs("thead");
            return header || isHeaderByCells(element) ? Role.HEADER_ROW : role;
        }
        return element.nameIs("a") && element.hasAttr("href") ? Role.LINK : role;
    }

    @Override
    public int level(Element heading) {
        return heading.normalName().charAt(1) - '0';
    }

    private static boolean isHeaderByCells(Element row) {
        return row.children().stream().allMatch(cell -> cell.nameIs("th") || cell.childNodeSize() == 0);
    }

    /** A footnote's mark, a printed page's number, or the link beside a heading. */
    private static boolean isMark(Element element) {
        Element inner = element.childNodeSize() == 1 && element.firstChild() instanceof Element only ? only : element;
        String purpose = element.attr("epub:type") + element.attr("role");
        return (element.nameIs("sup") && NOTE_MARK.matcher(inner.ownText()).matches())
                || (element.nameIs("a") && PERMALINK.matcher(inner.ownText()).matches())
                || purpose.contains("noteref")
                || (element.nameIs("span") && (purpose.contains("pagebreak") || element.hasClass("pagenum")));
    }
}
