package org.arpent.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.align.OffsetAligner;

class RoundTripTest {
    private static final List<String> FORMS = List.of(
            "a", "é", "#", "_", "-", "(1)", "7", "800 000", "🦊", "\"", "|", "*", "\\", "n", "->", "[2]", "{", "}");
    private static final List<String> SPACES = List.of(" ", " ", "", "\n", "\n\n", "\t ", "\u00a0", "\r\n");

    /** Whatever a writer leaves out, it warns of; all else comes back. */
    @Property(tries = 500, seed = "1")
    void tokenisedFormatsGiveBackWordsSpeakersAndChains(@ForAll long seed) {
        for (Format format : List.of(Format.CONLLU, Format.CONLL2012, Format.JSONLINES)) {
            Annotated original = random(new Random(seed), format == Format.CONLLU);
            List<String> warnings = new ArrayList<>();
            Annotated back = Samples.read(Samples.write(format, List.of(original), warnings));
            // CoNLL-2012 writes the spaces in a cell as underscores.
            UnaryOperator<String> written = text -> format != Format.CONLL2012
                    ? text
                    : text.replace("Jo Ann", "Jo_Ann").replace("800 000", "800_000");
            assertThat(sentences(back))
                    .isEqualTo(sentences(original).stream().map(written).toList());
            if (warnings.stream().anyMatch(warning -> warning.contains("crossing"))) {
                assertThat(links(original)).containsAll(links(back)).isNotEqualTo(links(back));
            } else {
                assertThat(links(back)).isEqualTo(links(original));
            }
            if (format == Format.CONLLU) {
                assertThat(back.document().text()).isEqualTo(original.document().text());
            }
        }
    }

    /** Where mentions lie is counted in letters, since these formats may change the spaces of a text. */
    @Property(tries = 200, seed = "4")
    void annotationToolsGiveBackTheTextTypesAndChains(@ForAll long seed) throws IOException {
        for (Format format : List.of(Format.BRAT, Format.WEBANNO, Format.SACR)) {
            Annotated original = typed(random(new Random(seed), format == Format.BRAT));
            List<String> warnings = new ArrayList<>();
            Annotated back = throughFolder(format, original, warnings);
            String said = String.join("\n", warnings);
            String text = original.document().text();
            text = said.contains("braces") ? text.replace('{', '(').replace('}', ')') : text;
            assertThat(back.document().id()).isEqualTo(format == Format.SACR ? "a (b); c" : "a (b)_ c");
            if (said.contains("spaces and line ends") || format == Format.WEBANNO) {
                assertThat(OffsetAligner.letters(back.document())).isEqualTo(OffsetAligner.letters(text));
            } else {
                assertThat(back.document().text()).isEqualTo(format == Format.SACR ? text.stripTrailing() : text);
            }
            if (said.contains("mentions that cross")) {
                assertThat(linksInLetters(original))
                        .containsAll(linksInLetters(back))
                        .isNotEqualTo(linksInLetters(back));
            } else {
                assertThat(linksInLetters(back)).isEqualTo(linksInLetters(original));
            }
            if (format == Format.WEBANNO) {
                assertThat(back.document().words())
                        .isEqualTo(original.document().words());
            }
        }
    }

    private static Annotated typed(Annotated annotated) {
        List<String> types = List.of("", "person", "NO_PER", "lieu-dit", "événement");
        return new Annotated(
                annotated.document(),
                annotated.chains().stream()
                        .map(chain -> new Chain(
                                chain.id(),
                                chain.mentions().stream()
                                        .map(mention -> Markable.of(
                                                mention.span(),
                                                Markable.NO_HEAD,
                                                types.get(mention.span().end() % types.size())))
                                        .toList()))
                        .toList());
    }

    private static Annotated throughFolder(Format format, Annotated annotated, List<String> warnings)
            throws IOException {
        Path folder = Files.createTempDirectory("arpent");
        try {
            CorpusWriter.toFolder(
                            format, (name, content) -> Files.writeString(folder.resolve(name), content), warnings::add)
                    .write(annotated);
            return Corpus.read(folder).get(0);
        } finally {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        }
    }

    private static Set<List<String>> linksInLetters(Annotated annotated) {
        Document document = annotated.document();
        IntUnaryOperator letters = offset ->
                OffsetAligner.letters(document.text().substring(0, offset)).length();
        Function<Markable, String> place = mention -> mention.type()
                + mention.span()
                        .positions()
                        .mapToObj(document.words()::get)
                        .flatMap(word -> IntStream.range(
                                        letters.applyAsInt(word.start()), letters.applyAsInt(word.end()))
                                .boxed())
                        .toList();
        return annotated.chains().stream()
                .map(chain -> chain.mentions().stream().map(place).toList())
                .flatMap(chain -> chain.stream().flatMap(one -> chain.stream().map(other -> List.of(one, other))))
                .collect(Collectors.toSet());
    }

    @Property(tries = 200, seed = "2")
    void jsonGivesBackTheTextAndItsOffsets(@ForAll long seed) {
        String written = Samples.write(Format.JSON, random(new Random(seed), false));
        assertThat(Samples.write(Format.JSON, Samples.read(written))).isEqualTo(written);
    }

    @Property(tries = 1000, seed = "3")
    void aDamagedFileIsReadAndWrittenOrRefusedByName(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> files = List.of(
                Samples.CONLLU,
                Samples.CONLL2012,
                Samples.JSONLINES,
                Samples.write(Format.JSON, Samples.read(Samples.CONLLU)));
        StringBuilder file = new StringBuilder(pick(random, files));
        for (int edit = random.nextInt(3); edit >= 0; edit--) {
            int at = random.nextInt(file.length());
            file.replace(
                    at,
                    at + random.nextInt(4),
                    pick(random, List.of("", "\t", "\n", "\n\n", "(", ")", "-", "0", "2", ".", "[", "]", "#", "|")));
        }
        try {
            for (Annotated annotated : Samples.readAll(file.toString())) {
                for (Format format : List.of(Format.CONLLU, Format.CONLL2012, Format.JSONLINES, Format.JSON)) {
                    if (format.canHold(annotated.document())) {
                        assertThat(Samples.write(format, annotated)).endsWith("\n");
                    }
                }
            }
        } catch (InputException e) {
            assertThat(e).hasMessageMatching("(?s)sample\\.x:\\d+: .+");
        }
    }

    private static Annotated random(Random random, boolean gaps) {
        StringBuilder text = new StringBuilder(pick(random, SPACES));
        List<Sentence> sentences = new ArrayList<>();
        for (int s = random.nextInt(3); s >= 0; s--) {
            List<Word> words = new ArrayList<>();
            for (int w = random.nextInt(6); w >= 0; w--) {
                String form = pick(random, FORMS);
                words.add(Word.of(form, text.length(), text.append(form).length()));
                text.append(pick(random, SPACES));
            }
            sentences.add(Sentence.of(words, List.of(), pick(random, List.of("", "I", "Jo Ann")), false));
        }
        Document document = Document.of("a (b); c", text.toString()).withSentences(sentences);
        int size = document.words().size();
        Set<Span> used = new HashSet<>();
        List<Chain> chains = new ArrayList<>();
        for (int c = random.nextInt(4); c > 0; c--) {
            List<Markable> mentions = IntStream.range(0, 3)
                    .mapToObj(m -> span(random, size, gaps))
                    .filter(used::add)
                    .sorted()
                    .map(Markable::of)
                    .toList();
            chains.add(new Chain("c" + c, mentions));
        }
        return new Annotated(document, chains);
    }

    private static Span span(Random random, int size, boolean gaps) {
        int start = random.nextInt(size);
        return gaps && random.nextInt(3) == 0
                ? Span.ofPositions(random.ints(3, 0, size))
                : Span.of(start, Math.min(size, start + 1 + random.nextInt(4)));
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> sentences(Annotated annotated) {
        return annotated.document().sentences().stream()
                .map(sentence -> annotated.document().id()
                        + sentence.speaker()
                        + sentence.words().stream().map(Word::form).toList())
                .toList();
    }

    /** Every pair of spans that corefer, a span with itself included. */
    private static Set<List<Span>> links(Annotated annotated) {
        return Samples.spans(annotated).stream()
                .flatMap(chain -> chain.stream().flatMap(one -> chain.stream().map(other -> List.of(one, other))))
                .collect(Collectors.toSet());
    }
}
