package org.arpent.format.prose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.rewrite.Chunker;
import org.arpent.rewrite.Rewriter;
import org.arpent.rewrite.Rewriting;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.TextNode;

/** However markup is thrown together, an edit changes words and leaves the structure. */
class StructurePropertiesTest {
    private static final List<String> MARKDOWN = List.of(
            "*",
            "**",
            "_",
            "~~",
            "$",
            "`",
            "\n",
            "\n",
            "\n\n",
            "\r\n",
            "  \n",
            "\n# ",
            "\n> ",
            "\n- ",
            "\n1. ",
            "\n    ",
            "\t",
            "\n```\n",
            "\n===\n",
            "[",
            "]",
            "](u)",
            "![",
            "\n\n[it]: u\n\n",
            "\n\n[Lea]: u\n\n",
            "<",
            ">",
            "<b>",
            "</b>",
            "<code>",
            "</code>",
            "<br>",
            "&amp;",
            "&",
            ";",
            "\\",
            "\\|",
            "|",
            "\n|a|b|\n|-|-|\n|",
            ".",
            ":",
            "(",
            "!");
    private static final List<String> HTML = List.of(
            "<p>",
            "</p>",
            "<b>",
            "</b>",
            "<h1>",
            "</h1>",
            "<li>",
            "<br>",
            "<pre>",
            "</pre>",
            "<code>",
            "<kbd>it</kbd>",
            "</code>",
            "<table>",
            "<td>",
            "</table>",
            "<a title='it'>",
            "</a>",
            "<!--",
            "-->",
            "<script>",
            "</script>",
            "</x>",
            "<title>",
            "</title>",
            "<",
            ">",
            "&",
            "&amp;",
            "&nbsp",
            "&#233;",
            ";",
            "\n",
            "\r\n",
            "'",
            "<svg>",
            "<![CDATA[",
            "]]>");
    private static final List<String> NAMES = List.of(
            "Lea",
            "amp",
            "Acme Inc.",
            "the Smiths'",
            "R&D",
            "A*B_C",
            "1. FC <b>",
            "#1 Fan",
            "- x",
            "a|b",
            "Yahoo!",
            "`x`",
            "[Lea]",
            "a\\",
            "~Zoé~",
            "&lt;a");
    private static final List<String> SENTENCES = List.of(
            "Lea Roy sold her boat. ",
            "She left",
            " Smith &amp; Sons Inc. grew. ",
            "It hired him. ",
            "Tom rowed. ",
            "His");
    private static final Pattern PRONOUN = Pattern.compile("\\bit\\b");
    private static final List<org.commonmark.Extension> EXTENSIONS =
            List.of(TablesExtension.create(), StrikethroughExtension.create());

    @Provide
    Arbitrary<Document> soups() {
        return documents(List.of("it", "it ", " it", " it ", " so "));
    }

    @Provide
    Arbitrary<Document> stories() {
        return documents(SENTENCES);
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of(NAMES);
    }

    private static Arbitrary<Document> documents(List<String> words) {
        return Arbitraries.of(Markup.MARKDOWN, Markup.HTML)
                .flatMap(markup -> Combinators.combine(
                                Arbitraries.of(words).injectNull(0.3),
                                Arbitraries.of(markup == Markup.HTML ? HTML : MARKDOWN))
                        .as((word, mark) -> (word == null ? "" : word) + mark)
                        .list()
                        .ofMinSize(2)
                        .ofMaxSize(12)
                        .map(parts -> markup.mark(Document.of("", String.join("", parts)))));
    }

    @Property(tries = 5000, seed = "1")
    void anyNameThatIsLetInReadsAsItselfAndKeepsTheStructure(
            @ForAll("soups") Document document, @ForAll("names") String name) {
        String source = document.text();
        Markup markup = Markup.of(document).orElseThrow();
        Prose prose = Prose.of(document);
        boolean edited = false;
        for (MatchResult word : PRONOUN.matcher(source).results().toList()) {
            Optional<String> written = prose.replacement(word.start(), word.end(), name);
            if (written.isPresent()) {
                String changed = source.substring(0, word.start()) + written.get() + source.substring(word.end());
                assertThat(structure(markup, changed)).as(changed).isEqualTo(structure(markup, source));
                int end = word.start() + written.get().length();
                assertThat(ProseTest.prose(markup, changed).plain(word.start(), end))
                        .as(changed)
                        .isEqualTo(name);
                edited = true;
            }
        }
        Statistics.collect(edited);
        Statistics.coverage(check -> check.check(true).percentage(share -> share > 40));
    }

    @Property(tries = 300, seed = "2")
    void aRewrittenPageParsesToTheSameStructure(@ForAll("stories") Document document) {
        Markup markup = Markup.of(document).orElseThrow();
        Resolution resolution = Resolver.bundled("en").resolve(document);
        Rewriting rewriting =
                Rewriter.DEFAULT.withThreshold(0).withNominals(true).rewrite(resolution);
        assertThat(structure(markup, rewriting.text())).isEqualTo(structure(markup, document.text()));
        // Pieces hold all that a reader sees, once.
        Prose prose = Prose.of(document);
        String shown = prose.blocks().stream()
                .filter(block -> block.kind() != Block.Kind.TITLE)
                .map(block -> prose.readable(block.start(), block.end()))
                .collect(Collectors.joining());
        String held = Chunker.DEFAULT.withSize(20).chunk(resolution).stream()
                .map(chunk -> prose.readable(chunk.start(), chunk.end()))
                .collect(Collectors.joining());
        assertThat(held.replaceAll("\\W", "")).isEqualTo(shown.replaceAll("\\W", ""));
        Statistics.collect(rewriting.edits().isEmpty());
        Statistics.coverage(check -> check.check(false).percentage(share -> share > 25));
    }

    /** The page as its parser sees it, with code and attributes, but with each run of other text blanked. */
    private static String structure(Markup markup, String source) {
        if (markup == Markup.HTML) {
            org.jsoup.nodes.Document page = Jsoup.parse(source);
            page.outputSettings().prettyPrint(false);
            page.nodeStream(TextNode.class)
                    .filter(text -> text.parent() == null || text.parent().closest("pre, kbd") == null)
                    .toList()
                    .forEach(text -> text.text("-"));
            return page.outerHtml();
        }
        Node page = Parser.builder().extensions(EXTENSIONS).build().parse(source);
        List<Node> pending = new ArrayList<>(List.of(page));
        while (!pending.isEmpty()) {
            Node node = pending.remove(pending.size() - 1);
            if (node instanceof Text text) {
                text.setLiteral("-");
            }
            for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
                pending.add(child);
            }
        }
        return HtmlRenderer.builder().extensions(EXTENSIONS).build().render(page);
    }
}
