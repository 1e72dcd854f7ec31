package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.arpent.Mention;
import org.arpent.Reasons;
import org.arpent.Resolver;
import org.arpent.format.Corpus;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pairwise learner through train, inspect and resolve. */
class PairwiseTest {
    @TempDir
    private static Path folder;

    private static Path corpus;
    private static Path test;
    private static Path model;

    @BeforeAll
    static void learn() throws IOException {
        corpus = Visits.write(folder.resolve("train.conll"), 12, 1);
        test = Visits.write(folder.resolve("test.conll"), 3, 2);
        model = train("default", "--dev DEV");
    }

    private static Run run(Path file, String options) {
        Stream<Object> command = Stream.of("train", corpus, "-o", file, "--lang", "xx", "--mentions", "given");
        Stream<Object> more = Stream.of(options.split(" ")).map(word -> word.equals("DEV") ? test : word);
        return Run.of(Stream.concat(command, more).toArray());
    }

    private static Path train(String name, String options) {
        Path file = folder.resolve(name + ".arpent");
        Run run = run(file, "--learner pairwise " + options);
        assertThat(run.status()).as(run.err()).isZero();
        return file;
    }

    private static void assertResolves(Path file, String decoder) {
        Path response = folder.resolve("response.conll");
        Run run = Run.of(
                "resolve",
                test,
                "--model",
                file,
                "--mentions",
                "given",
                "--decoder",
                decoder,
                "--to",
                "conll2012",
                "-o",
                response);
        assertThat(run.status()).as(run.err()).isZero();
        String scores = Run.of("score", test, response).out();
        assertThat(Double.parseDouble(scores.replaceFirst("(?s).*\nCoNLL +([0-9.]+).*", "$1")))
                .as(scores)
                .isGreaterThan(decoder.equals("min-cut") || decoder.equals("ilp") ? 60 : 85);
    }

    @ParameterizedTest
    @ValueSource(strings = {"closest-first", "best-first", "aggressive-merge", "min-cut", "ilp"})
    void everyDecoderFindsTheEntities(String decoder) {
        assertResolves(model, decoder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--shape grown --cut exact --anaphoricity hierarchy",
                "--shape polynomial",
                "--sampling soon --aggressiveness 0.5 --passes 5 --no-averaging"
            })
    void everyVariantSurvivesItsFile(String options) {
        assertResolves(train("variant", options), "closest-first");
    }

    @Test
    void theSameSeedGivesTheSameBytes() {
        assertThat(train("again", "--dev DEV")).hasSameBinaryContentAs(model);
    }

    @Test
    void aLinkHasItsPathAndItsFeatures() {
        List<Reasons> reasons =
                Resolver.load(model)
                        .withReasons(true)
                        .resolve(Corpus.read(test).get(0).document())
                        .entities()
                        .stream()
                        .flatMap(entity -> entity.mentions().stream())
                        .filter(mention -> mention.text().equals("She"))
                        .map(Mention::reasons)
                        .toList();
        assertThat(reasons).anySatisfy(each -> {
            assertThat(each.path()).startsWith("right-type = pronoun");
            assertThat(each.features()).anyMatch(feature -> feature.name().contains("distance"));
        });
    }

    @Test
    void inspectShowsBinarisedAndUsersIndicatorsInEveryForm() throws Exception {
        Path file = train("own", "--indicators right-type:pronoun,same-initial --cut none");
        assertThat(Run.of("inspect", file).out())
                .contains("pairwise", "cut none", "|- right-type:pronoun = no", "`- same-initial = same & all")
                .containsPattern("the 4 leaves together +\\d");
        assertThat(Run.of("inspect", file, "--to", "json").out())
                .contains("\"indicator\":\"same-initial\"", "\"learner\":\"pairwise\"");
        byte[] svg = Run.of("inspect", file, "--to", "svg").out().getBytes(StandardCharsets.UTF_8);
        var drawing = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(svg));
        assertThat(drawing.getElementsByTagName("g").getLength()).isEqualTo(7);
        assertThat(drawing.getDocumentElement().getTextContent()).contains("same-initial = <other>");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--cut exact|need --learner pairwise",
                "--learner pairwise --shape single --indicators right-type|has no tree",
                "--learner pairwise --passes 0|--passes must be at least 1",
                "--learner pairwise --aggressiveness NaN|above 0",
                "--learner pairwise --indicators right-type:verb|only name, nominal, pronoun",
                "--learner pairwise --indicators colour|unknown indicator"
            })
    void optionsThatCannotWorkAreRefused(String options, String message) {
        Run run = run(folder.resolve("refused.arpent"), options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
