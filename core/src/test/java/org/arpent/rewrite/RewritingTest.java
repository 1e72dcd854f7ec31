package org.arpent.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.arpent.Entity;
import org.arpent.Resolution;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RewritingTest {
    private static final String CHAIN = """
            [1 Nadia/PROPN/2/nsubj ] won/VERB/0/root | [1:0.6 She/PRON/2/nsubj ] smiled/VERB/0/root |
            [1:0.95 She/PRON/2/nsubj ] left/VERB/0/root""";

    /** A case is a paragraph: a comment with any options, the text, the right result, then the markup. */
    static List<Arguments> cases() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        for (String language : List.of("en", "fr")) {
            try (InputStream in = RewritingTest.class.getResourceAsStream(language + "-cases.txt")) {
                for (String paragraph : new String(in.readAllBytes(), UTF_8).split("\n\n")) {
                    String[] lines = paragraph.split("\n", 4);
                    Resolution resolution = Marked.resolution(language, lines[1], lines[3]);
                    Rewriter rewriter = Rewriter.DEFAULT
                            .withThreshold(0.5)
                            .withNominals(lines[0].contains("--nominals"))
                            .withSpeakers(lines[0].contains("--speakers"));
                    cases.add(Arguments.of(Named.of(language + lines[0], resolution), rewriter, lines[2]));
                }
            }
        }
        return cases;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void writesGrammaticallyAndListsEveryChange(Resolution resolution, Rewriter rewriter, String expected) {
        Rewriting rewriting = rewriter.rewrite(resolution);
        assertThat(rewriting.text()).isEqualTo(expected);
        StringBuilder replayed = new StringBuilder(resolution.document().text());
        for (int i = rewriting.edits().size() - 1; i >= 0; i--) {
            Edit edit = rewriting.edits().get(i);
            assertThat(replayed.substring(edit.start(), edit.end())).isEqualTo(edit.original());
            replayed.replace(edit.start(), edit.end(), edit.replacement());
        }
        assertThat(replayed.toString()).isEqualTo(expected);
    }

    @Test
    void aDoubtfulLinkLowersEveryEditThatRestsOnIt() {
        Resolution resolution = Marked.resolution("en", "Nadia won. She smiled. She left.", CHAIN);
        List<Edit> edits = Rewriting.of(resolution, 0.5).edits();
        assertThat(edits).map(Edit::start).containsExactly(11, 23);
        assertThat(edits.get(1).confidence() / edits.get(0).confidence()).isCloseTo(0.95, within(1e-4));
        assertThat(edits.get(0).confidence()).isBetween(0.58, 0.6001);
        assertThat(Rewriting.of(resolution).edits()).isEmpty();
    }

    @Test
    void namesAPluralOnceInAPieceAndListsItsMembers() {
        Resolution resolution = Marked.resolution("en", "Alice met Bob in town. They ran. They sat.", """
   [1 Alice/PROPN/2/nsubj ] met/VERB/0/root [2 Bob/PROPN/2/obj ] in/ADP/5/case town/NOUN/2/obl ./PUNCT/2/punct |
   [3 They/PRON/2/nsubj ] ran/VERB/0/root ./PUNCT/2/punct |
   [3 They/PRON/2/nsubj ] sat/VERB/0/root ./PUNCT/2/punct 3=1+2""");
        Chunker chunker = Chunker.DEFAULT.withSize(22);
        assertThat(chunker.chunk(resolution).get(1).text()).isEqualTo("Alice; Bob\n\nThey ran. They sat.");
        Chunk second = chunker.withRewriting(true).chunk(resolution).get(1);
        assertThat(second.text()).isEqualTo("Alice and Bob ran. They sat.");
        assertThat(second.entities()).map(Entity::id).containsExactly(1, 2, 3);
    }

    @Test
    void leavesAllElseAsItWasAndPutsANameOnOneLine() {
        String markup =
                "[1 Ines/PROPN/3/nsubj Varga/PROPN/1/flat ] won/VERB/0/root | [1 She/PRON/2/nsubj ] left/VERB/0/root";
        Resolution resolution = Marked.resolution("en", "🦊 Ines\r\nVarga  won.\r\n\tShe\u00a0left. ", markup);
        assertThat(Rewriting.of(resolution).text()).isEqualTo("🦊 Ines\r\nVarga  won.\r\n\tInes Varga\u00a0left. ");
    }

    @Test
    void refusesOtherLanguagesAndThresholds() {
        String text = "Nadia won. She smiled. She left.";
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rewriting.of(Marked.resolution("es", text, CHAIN)))
                .withMessageContaining("English and French");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rewriting.of(Marked.resolution("en", text, CHAIN), Double.NaN));
    }
}
