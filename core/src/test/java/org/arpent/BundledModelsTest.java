package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Turn;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.Corpus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundledModelsTest {
    private final Resolver resolver = Resolver.automatic().withSingletons(false);

    private static String chains(Resolution resolution) {
        return resolution.entities().stream()
                .map(entity -> entity.mentions().stream().map(Mention::text).toList())
                .toList()
                .toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            The baker woke. He lit the oven. The postman knocked. He left a parcel. | [[The baker, He], [The postman, He]]
            Oskar and Dr. Lim hiked all day. They slept well. | [[Oskar and Dr. Lim, They]]
            Mr. Hale met Mrs. Hale. She smiled at him. | [[Mr. Hale, him], [Mrs. Hale, She]]
            The ship sank. Its mast broke. | [[The ship, Its]]
            It is raining. It seems that the match is off. | []
            Mira opened the box and showed it to her | [[Mira, her], [the box, it]]
            Zoé a vendu son bateau. Elle est partie avec les enfants. | [[Zoé, son, Elle]]
            Zoé râle. Elle part. | [[Zoé, Elle]]
            Il pleut. Il faut que les enfants rentrent dans la maison. | []
            """)
    void makesTheLinksThatAReaderExpects(String text, String expected) {
        assertThat(chains(resolver.resolve(text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "Yes"})
    void findsNothingWhereThereIsNothing(String text) {
        assertThat(Resolver.automatic().resolve(text).entities()).isEmpty();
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

    @Test
    void oneSpeakersIIsTheOthersYou() {
        String text = "I called you.\nI missed you.";
        Document talk =
                new Document("talk", text, "", List.of(new Turn("Ana", 0, 13), new Turn("Ben", 14, 27)), List.of());
        assertThat(chains(resolver.resolve(talk))).isEqualTo("[[I, you], [you, I]]");
    }

    @ParameterizedTest
    @EnumSource(Decoder.class)
    void everyDecoderKeepsAPersonFromAPlace(Decoder decoder) {
        Resolver decoding = resolver.withDecoder(decoder);
        String text = "Marta Quill kept the lighthouse at Cape Orrin. She trimmed the lamp.";
        assertThat(chains(decoding.resolve(text))).isEqualTo("[[Marta Quill, She]]");
        assertThat(decoding.withThreshold(1e-9).resolve(text)).isEqualTo(decoding.resolve(text));
    }

    @Test
    void aSpeakerNamedAfterTheQuotationIsNotSomeoneElse() {
        assertThat(chains(resolver.resolve("Edith came on Sunday. \"I am cold,\" said Captain Ferris.")))
                .isEqualTo("[[I, Captain Ferris]]");
    }

    @Test
    void aNameIsRecognisedFarAway() {
        String text = "Tobias left. " + "The tide came in slowly. The nets were drying on the wall. ".repeat(100)
                + "Tobias came back.";
        assertThat(resolver.resolve(text).entities())
                .filteredOn(entity -> entity.name().equals("Tobias"))
                .singleElement()
                .satisfies(tobias -> assertThat(tobias.mentions()).hasSize(2));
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
        assertThat(resolver.resolve(german).warnings())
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

    @ParameterizedTest
    @CsvSource({"en, en-gum/dev, 0.62", "fr, fr-democrat/dev, 0.55"})
    void staysAboveItsFloorOnDev(String language, String corpus, double floor) {
        Evaluation evaluation = Evaluation.of(Settings.COREFUD);
        for (Annotated key : Corpus.read(Shared.path("data/" + corpus))) {
            evaluation.add(
                    key,
                    Resolver.bundled(language)
                            .resolve(key.document().withoutSyntax())
                            .annotated());
        }
        assertThat(evaluation.conll()).isGreaterThan(floor);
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
