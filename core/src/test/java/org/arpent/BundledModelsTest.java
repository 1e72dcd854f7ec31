package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundledModelsTest {
    private final Resolver resolver = Resolver.automatic().withSingletons(false);

    /**
     * Each floor lies a probe below what the model gets, and the total two below, so that a retrained model may trade
     * one probe for another. A kind on which a model gets no more than one probe right has no floor yet.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | 0.85 | pronoun=7 two-people=5 person-and-place=5 coordination=5 far-name=5 speakers=5 quoted-speaker=4 titles=5 \
                        pleonastic=3 company=4 company-type=5 apposition=5 plural-object=4 narrator=5 split-plural=5
            fr | 0.76 | pronoun=5 person-and-place=4 coordination=3 far-name=4 speakers=4 quoted-speaker=3 titles=4 \
                        pleonastic=3 company-type=2 apposition=4 plural-object=1 narrator=4 split-plural=4
            """)
    void makesEnoughOfTheLinksThatAReaderExpects(String language, double overall, String floors) {
        Map<String, Probes.Rate> rates = Probes.rates(Resolver.bundled(language), language);
        for (String floor : floors.split(" +")) {
            String[] kindAndCount = floor.split("=");
            assertThat(rates.get(kindAndCount[0]).passed())
                    .as("%s, of %s", kindAndCount[0], rates)
                    .isGreaterThanOrEqualTo(Integer.parseInt(kindAndCount[1]));
        }
        assertThat(Probes.total(rates).share()).as("%s", rates).isGreaterThanOrEqualTo(overall);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [Lea]1 waved. [She]1 left.                  | true
            [Lea]1 waved. [She]2 left.                  | false
            [Lea]0 waved. She left.                     | false
            [Lea]1 waved. She [left]1.                  | false
            [Lea]1:person waved. She [left]0.           | true
            [Lea]1:place waved. She left.               | false
            @Ana [I]1 called you. @Ben I missed [you]1. | true
            """)
    void aProbePassesOnlyIfAllItsMarksAreRight(String probe, boolean passes) {
        assertThat(Probes.Probe.parse(probe).passes(resolver)).isEqualTo(passes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "Yes"})
    void findsNothingWhereThereIsNothing(String text) {
        assertThat(Resolver.automatic().resolve(text).entities()).isEmpty();
    }

    @Test
    void linksMostFirmsToTheCompany() {
        assertThat(Probes.firms(Resolver.bundled("en")).share()).isGreaterThanOrEqualTo(0.86);
    }

    @Test
    void splitsAContractionButNotThePronounThatSoundsLikeIt() {
        assertThat(resolver.resolve("It's old. Its mast broke, and they're gone.")
                        .document()
                        .words())
                .extracting(word -> word.form())
                .startsWith("It", "'s", "old", ".", "Its", "mast")
                .containsSequence("they", "'re");
    }

    @Test
    void countsOffsetsInUtf16Units() {
        Mention lea = resolver.resolve("🦊 Lea waved. She left.")
                .entities()
                .get(0)
                .mentions()
                .get(0);
        assertThat(List.of(lea.start(), lea.end())).containsExactly(3, 6);
    }

    @ParameterizedTest
    @EnumSource(Decoder.class)
    void everyDecoderPassesMostProbes(Decoder decoder) {
        Resolver decoding = resolver.withDecoder(decoder);
        String text = "Marta Quill kept the lighthouse at Cape Orrin. She trimmed the lamp.";
        Map<String, Probes.Rate> rates = Probes.rates(decoding, "en");
        assertThat(rates.get("person-and-place").share()).isGreaterThan(0.8);
        assertThat(Probes.total(rates).share()).as("%s", rates).isGreaterThanOrEqualTo(0.58);
        assertThat(decoding.withThreshold(1e-9).resolve(text)).isEqualTo(decoding.resolve(text));
    }

    @Test
    void warnsOfAnotherLanguage() {
        String french =
                "Le vieux marin est rentré au port dans la nuit, et il a dormi jusqu'à ce que le soleil se lève sur les toits.";
        assertThat(resolver.resolve(french).language()).isEqualTo("fr");
        assertThat(Resolver.bundled("en").resolve(french).warnings())
                .singleElement()
                .asString()
                .contains("French", "use the bundled model 'fr'");
        String german =
                "Der alte Mann ist in der Nacht nach Hause gekommen, und er hat nicht mit den Kindern gesprochen, weil sie schon im Bett waren.";
        assertThatThrownBy(() -> resolver.resolve(german))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("German", "train a model for 'de'");
        assertThat(Resolver.bundled("en").resolve(german).warnings())
                .singleElement()
                .asString()
                .contains("German", "train a model for 'de'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "fr"})
    void weighsAtMost15Megabytes(String language) throws IOException {
        try (InputStream in =
                getClass().getClassLoader().getResourceAsStream("arpent-models/" + language + ".arpent")) {
            assertThat(in.readAllBytes().length).isLessThan(15_000_000);
        }
    }

    @Test
    void erasingTheGoldAnnotationChangesNothing(@TempDir Path folder) throws IOException {
        Path gold = Shared.path("data/en-gum/dev/GUM_vlog_portland.conllu");
        List<String> erased = Files.readAllLines(gold).stream()
                .filter(line -> !line.startsWith("#") || line.matches("# (newdoc|newpar|speaker|text)\\b.*"))
                .map(line -> line.replaceFirst("\t[^\t]*$", line.contains("SpaceAfter=No") ? "\tSpaceAfter=No" : "\t_"))
                .toList();
        Annotated bare =
                Corpus.read(Files.write(folder.resolve("bare.conllu"), erased)).get(0);
        assertThat(bare.chains()).isEmpty();
        assertThat(resolver.resolve(bare.document()).entities())
                .isNotEmpty()
                .isEqualTo(resolver.resolve(Corpus.read(gold).get(0).document()).entities());
    }
}
