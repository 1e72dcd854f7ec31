package org.arpent.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.arpent.Entity;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.format.Format;
import org.junit.jupiter.api.Test;

class ChunkerTest {
    private static final Resolution STORY = Marked.resolution(
            "en", "Ines Varga won. She wept.\n\nShe fed her dog. Varga left.\n\nThe painter slept.\n", """
            [1 Ines/PROPN/3/nsubj Varga/PROPN/1/flat ] won/VERB/0/root | [1:0.99 She/PRON/2/nsubj ] wept/VERB/0/root |
            ¶ [1:0.99 She/PRON/2/nsubj ] fed/VERB/0/root [2 [1:0.99 her/PRON/4/nmod:poss ] dog/NOUN/2/obj ] |
            [1:0.99 Varga/PROPN/2/nsubj ] left/VERB/0/root |
            ¶ [1:0.6 The/DET/2/det painter/NOUN/3/nsubj ] slept/VERB/0/root""");

    private static List<String> texts(Chunker chunker) {
        return chunker.chunk(STORY).stream().map(Chunk::text).toList();
    }

    private static List<Chunk> cut(Format format, String source, Chunker chunker) {
        return chunker.chunk(Resolver.bundled("en").resolve(format.document("", source)));
    }

    @Test
    void listsTheNamesThatABodyLacks() {
        assertThat(texts(Chunker.DEFAULT.withSize(44)))
                .containsExactly(
                        "Ines Varga won. She wept.",
                        "Ines Varga\n\nShe fed her dog. Varga left.",
                        "Ines Varga\n\nThe painter slept.");
        assertThat(texts(Chunker.DEFAULT.withSize(44).withThreshold(0.7))).endsWith("The painter slept.");
        assertThat(texts(Chunker.DEFAULT.withSize(44).withTitle("On Ines Varga")))
                .endsWith("On Ines Varga\n\nThe painter slept.");
    }

    @Test
    void listsNoPartOfAHyphenatedWord() {
        String text = "A 98-year-old woman joined the class. She asked for a dictionary.";
        assertThat(cut(Format.TEXT, text, Chunker.DEFAULT.withSize(40)).get(1).context())
                .isEqualTo("woman");
    }

    @Test
    void boundsTheContext() {
        Chunker titled = Chunker.DEFAULT.withSize(44).withTitle("Prizes");
        assertThat(texts(titled.withContextSize(17))).endsWith("Prizes\nInes Varga\n\nThe painter slept.");
        assertThat(texts(titled.withContextSize(16))).endsWith("Prizes\n\nThe painter slept.");
        assertThat(texts(titled.withContextSize(0))).endsWith("The painter slept.");
    }

    @Test
    void givesOffsetsAndTheProbabilityOfEachEntity() {
        Chunk last = Chunker.DEFAULT.withSize(30).chunk(STORY).get(2);
        assertThat(List.of(last.start(), last.end())).containsExactly(57, 75);
        assertThat(last.original()).isEqualTo(last.body()).isEqualTo("The painter slept.");
        assertThat(last.edits()).isEmpty();
        assertThat(last.entities()).extracting(Entity::id).containsExactly(1);
        assertThat(last.confidence(last.entities().get(0))).isBetween(0.55, 0.61);
    }

    @Test
    void whenAskedNamesAnEntityOnceInEachBodyIfItIsSure() {
        Chunker editing = Chunker.DEFAULT.withSize(44).withRewriting(true).withContextSize(0);
        assertThat(texts(editing))
                .containsExactly(
                        "Ines Varga won. She wept.", "Ines Varga fed her dog. Varga left.", "The painter slept.");
        assertThat(texts(editing.withThreshold(0.5))).endsWith("Ines Varga slept.");
    }

    @Test
    void cutsAtSentencesThenAtWordsAndNeverInsideOne() {
        assertThat(Chunker.DEFAULT.withSize(18).chunk(STORY)).map(Chunk::body).contains("She wept.", "Varga left.");
        assertThat(Chunker.DEFAULT.withSize(1).chunk(STORY))
                .extracting(Chunk::original)
                .containsExactly(STORY.document().text().split("\\s+"));
    }

    @Test
    void repeatsWholeSentences() {
        assertThat(Chunker.DEFAULT.withSize(40, 10).chunk(STORY))
                .map(Chunk::body)
                .startsWith("Ines Varga won. She wept.", "She wept.\n\nShe fed her dog. Varga left.");
    }

    @Test
    void countsInAnyTokens() {
        assertThat(Chunker.DEFAULT
                        .withSize(5)
                        .withLength(text -> text.split("\\s+").length)
                        .chunk(STORY))
                .map(Chunk::body)
                .containsExactly("Ines Varga won. She wept.", "She fed her dog.", "Varga left.\n\nThe painter slept.");
        // Each of these words and stops is one token, and what spells a special token is only text.
        assertThat(cut(
                        Format.TEXT,
                        "The sun rose. The day began. The night came. <|endoftext|>",
                        Chunker.DEFAULT.withSize(8).withTokenizer("cl100k_base")))
                .map(Chunk::body)
                .startsWith("The sun rose. The day began.");
    }

    @Test
    void aPageGivesProseUnderItsTitleAndHeadings() {
        String page = "<html><head><title>Mills</title><style>p { color: red; margin: 0 auto }</style></head><body>"
                + "<h1>Water</h1><h2>Wheels</h2><p class=\"lead\">The wheel <b>turns</b> all day.</p><p>The race is deep &amp; cold.</p>"
                + "<h2>Stones</h2><p>The stones grind.</p></body></html>";
        List<Chunk> chunks = cut(Format.HTML, page, Chunker.DEFAULT.withSize(40));
        assertThat(chunks)
                .map(Chunk::text)
                .containsExactly(
                        "Mills > Water > Wheels\n\nWater\n\nWheels\n\nThe wheel turns all day.",
                        "Mills > Water > Wheels\n\nThe race is deep & cold.",
                        "Mills > Water > Stones\n\nStones\n\nThe stones grind.");
        assertThat(chunks.get(1).original()).isEqualTo("<p>The race is deep &amp; cold.</p>");
        assertThat(chunks.get(1).headings()).containsExactly("Water", "Wheels");
    }

    @Test
    void cutsATableBetweenRowsAndRepeatsItsHeader() {
        String header = "| crop | tons |\n|---|---|\n";
        String table = header + "| rye | 12 |\n| oats | 7 |\n| flax | 3 |\n";
        assertThat(cut(Format.MARKDOWN, table, Chunker.DEFAULT.withSize(52)))
                .map(Chunk::text)
                .containsExactly(header + "| rye | 12 |\n| oats | 7 |", header + "| flax | 3 |");
        assertThat(cut(Format.MARKDOWN, table, Chunker.DEFAULT.withSize(26)))
                .map(Chunk::text)
                .endsWith(header + "\n| flax | 3 |");
    }

    @Test
    void cutsLongCodeBetweenLinesButNoFormula() {
        String source = "```\nif ready:\n    run(1, 2)\n    stop(3, 4)\n```\n\n$$\nx = a + b + c + d + e + f + g\n$$\n";
        assertThat(cut(Format.MARKDOWN, source, Chunker.DEFAULT.withSize(28)))
                .map(Chunk::body)
                .containsExactly(
                        "```\nif ready:\n    run(1, 2)",
                        "    stop(3, 4)\n```",
                        "$$\nx = a + b + c + d + e + f + g\n$$");
    }

    @Test
    void anImagesDataWeighsNothing() {
        String source =
                "The tide rose fast.\n\n![Tide](data:image/png;base64," + "QUJD".repeat(300) + ")\n\nThe tide fell.";
        assertThat(cut(Format.MARKDOWN, source, Chunker.DEFAULT.withSize(60)))
                .singleElement()
                .satisfies(chunk -> assertThat(chunk.text())
                        .contains("rose fast.", "Tide]", "fell.")
                        .doesNotContain("QUJD"));
    }

    @Test
    void everyPieceOfATurnNamesItsSpeaker() {
        String talk = "Raj: The rain fell. The roof leaked. The floor rotted.\nEve: Oh dear.\n";
        assertThat(cut(Format.TRANSCRIPT, talk, Chunker.DEFAULT.withSize(38)))
                .map(Chunk::text)
                .containsExactly("Raj: The rain fell. The roof leaked.", "Raj\n\nThe floor rotted.\n\nEve: Oh dear.");
    }

    @Test
    void aTurnInMarkdownKeepsItsOwnLabel() {
        String talk =
                "**Raj:** I saw the rain fall. The floor rotted.\n\n**Eve:** Did you go and look?\n\n**Raj:** I did.\n";
        assertThat(cut(Format.MARKDOWN, talk, Chunker.DEFAULT.withSize(30)))
                .map(Chunk::text)
                .containsExactly(
                        "**Raj:** I saw the rain fall.",
                        "Raj\n\nThe floor rotted.",
                        "**Eve:** Did you go and look?",
                        "**Raj:** I did.");
    }

    @Test
    void refusesSizesThatCannotWork() {
        assertThatIllegalArgumentException().isThrownBy(() -> Chunker.DEFAULT.withSize(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Chunker.DEFAULT.withContextSize(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> Chunker.DEFAULT.withTokenizer("bert"));
        assertThatIllegalArgumentException().isThrownBy(() -> Chunker.DEFAULT.withSize(10, 6));
        assertThatIllegalArgumentException().isThrownBy(() -> Chunker.DEFAULT.withSize(10, -1));
    }
}
