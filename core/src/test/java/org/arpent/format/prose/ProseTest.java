package org.arpent.format.prose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.arpent.analysis.syntax.segment.Paragraphs;
import org.arpent.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, ⏎ is a line end, and ¶ parts the paragraphs of the prose. */
class ProseTest {
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
            TEXT → her mot-⏎her and his-  ⏎  tory → her mother and history
            TEXT → a well-⏎known Anglo-⏎Saxon, dit-⏎il → a well-known Anglo-Saxon, dit-il
            TEXT → a sea-⏎wall, the sea-wall → a sea-wall, the sea-wall
            TEXT → pre-⏎and post-war → pre- and post-war
            TEXT → A chemist.[1][2, 3] He left. [4] So[citation needed] → A chemist. He left. So
            TEXT → The _Tern_'s mast, _a long⏎one_, **fell** → The Tern's mast, a long one, fell
            MARKDOWN → > Her mot-⏎> her, a- b → Her mother, a- b
            HTML → <p>Her mot-⏎  her → Her mother
            MARKDOWN → # Lea⏎Lea *ran*⏎far.⏎- one⏎- two → Lea¶Lea ran far.¶one¶two
            MARKDOWN → > A\\*B &amp; [C](u "t") ![d](e)⏎> <b>F</b>&#233;[^1] → A*B & C Fé
            MARKDOWN → ---⏎title: it⏎---⏎Run `it` or <kbd>q</kbd>.⏎⏎    it⏎⏎~~~⏎it⏎~~~ → Run it or q.
            MARKDOWN → |a|b|⏎|-|-|⏎|c \\| *d* e|f| → a¶b¶c | d e¶f
            HTML → <title>T</title><p>A <b>b</b>c&nbsp;&lt;<p>d<br>e<br> <br>f → T¶A bc\u00a0<¶d e¶f
            HTML → <h2>T<a href=#>#</a></h2>A.<sup><a>[1]</a></sup><!--it--><script>it</script><pre>it</pre>B → T¶A.¶B
            HTML → <table><tr><td>A</td>B<td>C</table><svg><text>it</text></svg> → A¶B¶C
            TEXT → Hen\u00adrik left, \u200eHen\u00ad⏎rik too → Henrik left, Henrik too
            MARKDOWN → Here: Ida Falk  ⏎Tom Roy sat.\\⏎He sang  ⏎well → Here: Ida Falk¶Tom Roy sat. He sang well
            MARKDOWN → > [!TIP] Keys⏎> Ida has them.⏎⏎!!! note "Tom"⏎⏎    Tom too.⏎⏎So → Ida has them.¶Tom too.¶So
            MARKDOWN → ::: {.callout-note}⏎Ida sat.⏎:::⏎:::tip Deep Sea⏎Tom too.⏎::: → Ida sat.¶Tom too.
            MARKDOWN → So $a_i * b_j$ is⏎$$⏎it⏎⏎- it⏎$$ {#eq-a}⏎for $5 or $6 → So $a_i * b_j$ is¶for $5 or $6
            MARKDOWN → \\begin{align}⏎it⏎\\end{align}⏎\\[⏎it⏎\\]⏎See \\[it\\], $$5 → See [it], $$5
            MARKDOWN → {% highlight c %}⏎it⏎⏎it⏎{% endhighlight %}⏎{% if a %}Ida{% endif %} sat {% comment %}it{% endcomment %} → Ida sat
            MARKDOWN → {{< figure title="it" >}}⏎# Ida {#ida}⏎Tom sat.⏎{: .note} → Ida¶Tom sat.
            MARKDOWN → import A from 'a'⏎export const b = {⏎  it: 1 }⏎⏎<A.B⏎ c={{ d: () => "it" }}⏎/>⏎⏎import duty rose → import duty rose
            MARKDOWN → $$ is a name.⏎⏎Ida sat.⏎⏎Kill $$ → $$ is a name.¶Ida sat.¶Kill $$
            MARKDOWN → +++⏎[extra]⏎a = "it"⏎+++⏎Ida → Ida
            MARKDOWN → ---⏎⏎title: it⏎---⏎Ida → Ida
            MARKDOWN → ---⏎Ida sat.⏎⏎---⏎Tom → Ida sat.¶Tom
            MARKDOWN → - [x] ~~Ida~~ <del>Lea</del> Tom[^a] sat ~5 m~⏎⏎[^a]: Ida → Tom sat ~5 m~¶Ida
            MARKDOWN → <table>⏎<tr><td>A</td><td>B</td></tr>⏎⏎<tr><td>C</td><td>D</td></tr>⏎</table> → A¶B¶C¶D
            HTML → <p><del>Ida</del><ins>Lea</ins> Roy <s>ran</s> sat<br>Here: Tom<br>Ida sat → Lea Roy sat Here: Tom¶Ida sat
            HTML → <p hidden>Ida ran<p hidden=until-found>Tom sat → Tom sat
            HTML → <head><title/><script src="a"/></head><p>Ida<iframe/> sat<textarea/> → Ida sat
            HTML → <p>Type <code>it<p>Ida <b>sat</b><div><tt>it<p>Tom → Type it¶Ida sat¶it¶Tom
            TRANSCRIPT → Call⏎[0:01] Ana Ruiz: I met⏎Tom [laughs] today⏎BEN (0:15): Hi → Call¶Ana Ruiz=I met Tom today¶BEN=Hi
            TRANSCRIPT → Ana  0:01⏎Hi⏎⏎So⏎Speaker 2:⏎he said: no → Ana=Hi¶Ana=So¶Speaker 2=he said: no
            SRT → 1⏎0:01,0 --> 0:02,0⏎<i>ANA: I met</i>⏎⏎2⏎0:02,0 --> 0:03,0⏎Tom ♪⏎- Who? → ANA=I met Tom¶Who?
            SRT → 1⏎0:01,0 --> 0:02,0⏎Ana: I am⏎2⏎0:02,0 --> 0:03,0⏎Ana: 42⏎⏎3⏎0:03,0 --> 0:04,0⏎42 → Ana=I am 42 42
            VTT → WEBVTT⏎Kind: x⏎⏎NOTE a⏎b⏎⏎c⏎0:01.0 --> 0:02.0⏎<v A B>x &amp;</v> <v.l C>y → A B=x &¶C=y
            """)
    void findsTheProseWhateverTheLineEnds(Markup markup, String source, String expected) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            assertThat(turns(prose(markup, source.replace("⏎", lineEnd)))).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"snake_case_name and __init__", "2 * 3 * 4", "[1] A note", "a - \nb", "_open\n\nshut_"})
    void plainTextWithoutMarksIsItsOwnProse(String text) {
        Document document = Document.of("", text);
        assertThat(Prose.of(document).withoutMarkup()).isSameAs(document);
    }

    @Test
    void aCorpusKeepsItsWords() {
        Document document = Document.ofWords("", List.of(List.of("_Tern_", "sank.[1]")));
        assertThat(Prose.of(document).withoutMarkup()).isSameAs(document);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
            MARKDOWN → So *it* ran → A_B & C → A\\_B & C
            MARKDOWN → it ran → 1. FC <K> → 1\\. FC \\<K>
            MARKDOWN → See it → AT&T → AT&T
            MARKDOWN → See [it](u) → Lea →
            MARKDOWN → npm in**it** → Lea →
            TEXT → npm init → Lea →
            HTML → <a href=#b>Brag about it</a> → Lea →
            MARKDOWN → So *it*s → Acme Inc. →
            MARKDOWN → # Why it ran → Lea →
            MARKDOWN → See [it]⏎⏎[it]: u → Lea →
            MARKDOWN → See {{ it }} → Lea →
            MARKDOWN → Run `it` → Lea →
            MARKDOWN → So $p = it + 1$ → Lea →
            MARKDOWN → So \\(p = it + 1\\) → Lea →
            MARKDOWN → <div>So it ran</div> → Lea →
            MARKDOWN → For $5 it ran, or $6 → Lea → Lea
            HTML → <p><code>a<p>So it ran → Lea → Lea
            HTML → <span class="math inline">p = it + 1</span> → Lea →
            HTML → <p>So it ran → R&D <1> → R&amp;D &lt;1&gt;
            HTML → <a title=it>So</a> → Lea →
            VTT → 0:01.0 --> 0:02.0⏎So it ran → R&D → R&amp;D
            SRT → 0:01,0 --> 0:02,0⏎So it ran → R&D → R&D
            TRANSCRIPT → Ana: So⏎it: no → Lea →
            TEXT → An it-⏎em → Lea →
            """)
    void escapesAReplacementOrRefusesIt(Markup markup, String source, String name, String expected) {
        int start = source.indexOf("it", source.contains("title") ? source.indexOf('=') : 0);
        assertThat(prose(markup, source.replace('⏎', '\n')).replacement(start, start + 2, name))
                .isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void aStretchThatCrossesMarkupIsReadButNotEdited() {
        Prose prose = prose(Markup.MARKDOWN, "The **red boat**\n> ran `x`");
        assertThat(prose.plain(0, 14)).isEqualTo("The red boat");
        assertThat(prose.isEditable(0, 14)).isFalse();
        assertThat(prose.isEditable(6, 14)).isTrue();
        assertThat(prose.holdsCode(19, 22)).isFalse();
        assertThat(prose.holdsCode(19, 26)).isTrue();
    }

    @Test
    void blocksTakeInTheirOwnMarkup() {
        assertThat(blocks(Markup.MARKDOWN, "## A\n\n- **b**\n  c\n\n```\nd\n```\n"))
                .containsExactly("HEADING ## A", "PARAGRAPH - **b**\n  c", "CODE ```\nd\n```");
        assertThat(blocks(Markup.HTML, "<h1>A</h1>\n<p><b>b</b></p>\n<pre>d</pre>"))
                .containsExactly("HEADING <h1>A</h1>", "PARAGRAPH <p><b>b</b></p>", "CODE <pre>d</pre>");
    }

    @ParameterizedTest
    @CsvSource({"MARKDOWN,'> '", "MARKDOWN,'- '", "MARKDOWN,'*a **a '", "MARKDOWN,[", "HTML,<div>", "HTML,<b>"})
    void deepNestingDoesNotExhaustTheStack(Markup markup, String opener) {
        String source = opener.repeat(20_000) + "Lea" + (opener.startsWith("*") ? " a** a*".repeat(20_000) : "");
        assertThat(prose(markup, source).asPlainText().text()).contains("Lea");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            true → Ana: hi⏎Ben: hello
            true → user: hi⏎assistant: hello⏎there⏎⏎user: bye
            true → Weekly call⏎Date: 3 May⏎⏎[10:02] Ana: a⏎[10:03] Ben: b⏎[10:04] Ana: c
            false → Ana: hi⏎Ana: anyone?
            false → From: Ana⏎To: Ben⏎Subject: Boats⏎⏎Dear Ben,
            false → Note: it is cold.⏎Warning: it is wet.
            false → Lea said: go.⏎Tom said: no.
            false → World Cup: Wales v Fiji⏎⏎Wales won.⏎⏎Toss: Fiji.
            false → Files: *⏎License: MIT⏎⏎Files: a⏎License: BSD⏎Comment: None⏎⏎Comment: b
            false → Chapter 1: Boats⏎Chapter 2: Oars
            false → Oslo: A History⏎⏎It began.⏎⏎It grew.⏎⏎It burned.⏎⏎Bergen: A Sequel⏎⏎It rained.
            """)
    void tellsATranscriptByItsLabels(boolean expected, String text) {
        assertThat(DialogueLayout.of(text.replace('⏎', '\n')) == Markup.TRANSCRIPT)
                .isEqualTo(expected);
    }

    private static List<String> blocks(Markup markup, String source) {
        return prose(markup, source).blocks().stream()
                .map(block -> block.kind() + " " + source.substring(block.start(), block.end()))
                .toList();
    }

    static String turns(Prose prose) {
        Document plain = prose.asPlainText();
        return Paragraphs.of(plain).stream()
                .map(turn -> (turn.speaker().isEmpty() ? "" : turn.speaker() + "=")
                        + plain.text().substring(turn.start(), turn.end()))
                .collect(Collectors.joining("¶"));
    }

    static Prose prose(Markup markup, String source) {
        return Prose.of(markup.mark(Document.of("", source)));
    }
}
