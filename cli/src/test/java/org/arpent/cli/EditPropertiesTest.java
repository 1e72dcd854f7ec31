package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.document.Turn;
import org.arpent.rewrite.Chunk;
import org.arpent.rewrite.Chunker;
import org.arpent.rewrite.Edit;
import org.arpent.rewrite.Rewriter;
import org.arpent.rewrite.Rewriting;

/** What holds of the edits and pieces of any text, whatever the bundled models make of it. */
class EditPropertiesTest {
    private static final List<String> ENGLISH = List.of(
            "Ines Varga (born 1961) paints.",
            "She's sold her brother's boat.",
            "Acme Inc. grew.",
            "The firm likes it.",
            "Guests who came show their passes.",
            "They’d gone, hadn’t they?",
            "\"I don't know you,\" he said.",
            "Do you have my key?",
            "I'm late",
            "HIS DOG",
            "its",
            "🦊",
            "e\u0301",
            "(");
    private static final List<String> FRENCH = List.of(
            "Zoé râle.",
            "Mais qu'elle s'en aille.",
            "Yves parle du boulanger.",
            "Il ne lui écrit pas.",
            "Je l'aime.",
            "« Bonjour », lança-t-elle.",
            "Airbus vend ses avions.",
            "On parle au groupe.",
            "Je me suis levé",
            "🦊",
            "d’");
    private static final List<String> GAPS = List.of(" ", " ", " ", "\n", "\r\n\r\n", "\u00a0", "\t ", "");

    @Provide
    Arbitrary<Resolution> resolutions() {
        return Arbitraries.of("en", "fr")
                .flatMap(language -> Combinators.combine(
                                Arbitraries.of(language.equals("en") ? ENGLISH : FRENCH), Arbitraries.of(GAPS))
                        .as(String::concat)
                        .list()
                        .ofMaxSize(14)
                        .map(parts -> Resolver.bundled(language).resolve(dialogue(parts))));
    }

    /** Two speakers, who take five parts each in turn. */
    private static Document dialogue(List<String> parts) {
        StringBuilder text = new StringBuilder();
        List<Turn> turns = new ArrayList<>();
        for (int first = 0; first < parts.size(); first += 5) {
            int start = text.length();
            parts.stream().skip(first).limit(5).forEach(text::append);
            turns.add(new Turn(first % 2 == 0 ? "Raj" : "Ève", start, text.length()));
        }
        return new Document("", text.toString(), "", turns, List.of());
    }

    @Property(tries = 200)
    void undoingTheEditsGivesTheSource(@ForAll("resolutions") Resolution resolution) {
        Rewriting rewriting = Rewriter.DEFAULT
                .withThreshold(0)
                .withNominals(true)
                .withSpeakers(true)
                .rewrite(resolution);
        assertThat(undo(rewriting.text(), rewriting.edits()).getBytes(UTF_8))
                .isEqualTo(resolution.document().text().getBytes(UTF_8));
        Statistics.collect(rewriting.edits().isEmpty());
        Statistics.coverage(check -> check.check(false).percentage(share -> share > 30));
    }

    @Property(tries = 200)
    void thePiecesHoldAllOfTheSource(
            @ForAll("resolutions") Resolution resolution,
            @ForAll @IntRange(min = 1, max = 120) int size,
            @ForAll boolean overlaps) {
        String source = resolution.document().text();
        int overlap = overlaps ? size / 2 : 0;
        int end = 0;
        for (Chunk chunk : Chunker.DEFAULT
                .withSize(size, overlap)
                .withRewriting(true)
                .withThreshold(0)
                .withSpeakers(true)
                .chunk(resolution)) {
            String original = source.substring(chunk.start(), chunk.end());
            assertThat(chunk.original()).isEqualTo(original);
            assertThat(chunk.edits())
                    .allMatch(edit -> chunk.start() <= edit.start()
                            && edit.end() <= chunk.end()
                            && chunk.body().contains(edit.replacement().strip()));
            assertThat(chunk.end()).isGreaterThan(end);
            assertThat(source.substring(end, Math.max(end, chunk.start()))).matches("[\\h\\v]*");
            assertThat(source.codePointCount(Math.min(end, chunk.start()), end)).isLessThanOrEqualTo(overlap);
            if (original.codePointCount(0, original.length()) > size) {
                assertThat(original).doesNotContainAnyWhitespaces();
            }
            assertThat(resolution.document().words())
                    .noneMatch(word -> word.start() < chunk.end() && chunk.end() < word.end());
            end = chunk.end();
        }
        assertThat(source.substring(end)).matches("[\\h\\v]*");
    }

    /** Going left to right, all that precedes an edit is already as in the source, so its offset holds. */
    private static String undo(String edited, List<Edit> edits) {
        StringBuilder text = new StringBuilder(edited);
        for (Edit edit : edits) {
            int start = edit.start();
            int end = start + edit.replacement().length();
            assertThat(text.substring(start, end)).isEqualTo(edit.replacement());
            text.replace(start, end, edit.original());
        }
        return text.toString();
    }
}
