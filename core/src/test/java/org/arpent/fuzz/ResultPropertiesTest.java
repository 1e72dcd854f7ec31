package org.arpent.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.format.AnswerKey;
import org.arpent.format.Corpus;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Entry;
import org.arpent.format.Format;

/** What holds of the result for any text, in Java and in each format. */
class ResultPropertiesTest {
    private static final Resolver RESOLVER = Resolver.bundled("en").withSingletons(true);

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> words = Arbitraries.of(
                "Lea ", "Zoe\u0301 ", "She ", "her ", "it ", "the kite ", "met ", "don’t ", "and ", ". ", "“");
        Arbitrary<String> odd = Arbitraries.of(
                "\n", "\r", "\r\n", "\n\n", "\t", "\u00a0", "\u2028", "\u200d", "🦊", "#", "_", "|", "\\", "(1)");
        Arbitrary<String> any = Arbitraries.oneOf(
                        Arbitraries.integers().between(0, 0xd7ff),
                        Arbitraries.integers().between(0xe000, 0x10ffff))
                .map(Character::toString);
        return Arbitraries.oneOf(words, words, odd, any).list().ofMaxSize(30).map(pieces -> String.join("", pieces));
    }

    @Property(tries = 300, seed = "1")
    void itIsAPartitionThatEachWriterGivesBack(@ForAll("texts") String text) {
        Resolution resolution = RESOLVER.resolve(text);
        assertThat(resolution.document().text()).isEqualTo(text);
        Invariants.check(resolution);
        RoundTrip.check(List.of(resolution.annotated()), false);
    }

    @Property(tries = 200, seed = "2")
    void offsetsInJsonCountCodePoints(@ForAll("texts") String text) throws IOException {
        Map<?, ?> json = JSON.std.mapFrom(written(RESOLVER.resolve(text), Format.JSON));
        assertThat(json.get("text")).isEqualTo(text);
        int[] points = text.codePoints().toArray();
        for (Object entity : (List<?>) json.get("entities")) {
            for (Object each : (List<?>) ((Map<?, ?>) entity).get("mentions")) {
                Map<?, ?> mention = (Map<?, ?>) each;
                int start = (Integer) mention.get("start");
                assertThat(mention.get("text"))
                        .isEqualTo(new String(points, start, (Integer) mention.get("end") - start));
            }
        }
    }

    @Property(tries = 200, seed = "3")
    void asAResponseItsJsonHasTheMentionsOfItsConllu(@ForAll("texts") String text) throws IOException {
        Resolution resolution = RESOLVER.resolve(text + " Lea left.");
        Annotated response = AnswerKey.of(read(resolution, Format.CONLLU), warning -> {})
                .pair(read(resolution, Format.JSON))
                .get(0)
                .response();
        assertThat(response.spans()).isEqualTo(resolution.annotated().spans());
    }

    private static List<Entry> read(Resolution resolution, Format format) throws IOException {
        return Corpus.of(new ByteArrayInputStream(written(resolution, format).getBytes(UTF_8)), "a")
                .entries();
    }

    private static String written(Resolution resolution, Format format) throws IOException {
        StringWriter out = new StringWriter();
        new CorpusWriter(format, out, warning -> {}).write(resolution);
        return out.toString();
    }
}
