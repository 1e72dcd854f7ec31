package org.arpent.format.prose;

import static org.arpent.format.prose.ProseTest.prose;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlineTest {
    private static final String PAGE = """
            <title>Boats</title><style>p { margin: 0 }</style>
            <h2>The <b>fleet</b></h2><blockquote><p>Ida said so.</p></blockquote>
            <table><tr><th>Boat</th><th>Built</th><th>Port</th></tr>
            <tr><td><p>Tern</p></td><td></td><td>Oban</td></tr></table>
            <pre>a &lt; <b>b</b>
            c</pre><p>Run <code>it</code>.</p>""";

    private static final String[] PAGE_BLOCKS = {
        "HEADING 2 The fleet",
        "QUOTATION 0 Ida said so.",
        "HEADER_ROW 0 Boat | Built | Port",
        "ROW 1 Tern |  | Oban",
        "CODE 0 a < b\nc",
        "PARAGRAPH 0 Run it."
    };

    @Test
    void showsAPageWithoutItsTags() {
        Prose prose = prose(Markup.HTML, PAGE);
        assertThat(blocks(prose))
                .startsWith("TITLE 0 Boats")
                .endsWith(PAGE_BLOCKS)
                .hasSize(7);
        assertThat(prose.isQuoted(PAGE.indexOf("Ida"))).isTrue();
        assertThat(prose.isQuoted(PAGE.indexOf("Tern"))).isFalse();
        String whole = prose.readable(0, PAGE.length());
        assertThat(whole).contains("so.\n\nBoat | Built | Port\nTern");
        for (String word : List.of("fleet", "Ida", "Built", "Tern", "Oban", "Run")) {
            for (int cut : List.of(PAGE.indexOf(word), PAGE.indexOf(word) + word.length())) {
                assertThat(prose.readable(0, cut) + prose.readable(cut, PAGE.length()))
                        .isEqualTo(whole);
            }
        }
    }

    @Test
    void markdownStaysMarkdown() {
        String source = """
                ---
                title: "Boats"
                ---
                - One <b>*b*</b> ![A chart](data:image/png;base64,AAAA)
                - Two {% include a %}

                | a | b |
                |---|---|
                | c | d |

                $$
                x
                $$

                ![Tides](tides.png)

                > [!NOTE]
                > Ida sat.
                """;
        Prose prose = prose(Markup.MARKDOWN, source);
        assertThat(blocks(prose))
                .containsExactly(
                        "PARAGRAPH 0 - One *b* ![A chart]",
                        "PARAGRAPH 0 - Two",
                        "HEADER_ROW 0 | a | b |\n|---|---|",
                        "ROW 1 | c | d |",
                        "FORMULA 0 $$\nx\n$$",
                        "IMAGE 0 ![Tides](tides.png)",
                        "NOTE 0 > [!NOTE]",
                        "PARAGRAPH 0 > Ida sat.");
        assertThat(prose.readable(0, source.length())).startsWith("- One *b* ![A chart]\n- Two");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            HTML → <title>Boats</title><h1>Sale</h1> → Boats
            HTML → <nav>Home</nav><h1>Boats</h1><h2>Sale</h2> → Boats
            MARKDOWN → +++⏎title = 'Boats'⏎+++⏎# Sale → Boats
            MARKDOWN → # Boats⏎# Oars →
            TEXT → Boats⏎⏎Ida sat. → Boats
            TEXT → Ida sat.⏎⏎Tom too. →
            """)
    void findsTheTitle(Markup markup, String source, String title) {
        assertThat(prose(markup, source.replace('⏎', '\n')).title().orElse(null))
                .isEqualTo(title);
    }

    @Test
    void anExtractedTextKeepsItsOutlineThroughTheResolver() {
        Document document = new ExtractedText()
                .page(1)
                .append(prose(Markup.HTML, PAGE), "")
                .paragraph("Ana", "I met Had\fdad.")
                .build("report");
        String text = document.text();
        assertThat(text)
                .startsWith("The fleet\n\n")
                .contains("Port\nTern\t\tOban")
                .endsWith("I met Haddad.");
        Document resolved = Resolver.bundled("en").resolve(document).document();
        Prose prose = Prose.of(resolved);
        assertThat(blocks(prose)).startsWith(PAGE_BLOCKS).hasSize(7);
        assertThat(prose.title()).contains("Boats");
        assertThat(prose.page(text.indexOf("Had"))).hasValue(1);
        assertThat(prose.page(text.indexOf("dad"))).hasValue(2);
        assertThat(resolved.dialogue()).last().matches(turn -> turn.speaker().equals("Ana"));
    }

    @Test
    void aRunningHeadRecursNearbyButForItsPageNumber() {
        List<List<String>> pages = Stream.of(
                        "Chapter 1|It began.|7",
                        "8 THE TUG|\"Yes.\"|It went on.",
                        "Harbours 9|\"Yes.\"|It ended.",
                        "10 THE TUG|It did not.",
                        "Harbours 11|So.",
                        "Chapter 2|Again.|Page 12 of 30")
                .map(page -> List.of(page.split("\\|")))
                .toList();
        assertThat(RunningHeads.find(pages))
                .map(BitSet::toString)
                .containsExactly("{2}", "{0}", "{0}", "{0}", "{0}", "{2}");
    }

    static List<String> blocks(Prose prose) {
        return prose.blocks().stream()
                .map(block -> block.kind() + " " + block.rank() + " "
                        + prose.readable(block.start(), block.end()).strip())
                .toList();
    }
}
