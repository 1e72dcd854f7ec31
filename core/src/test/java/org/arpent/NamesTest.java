package org.arpent;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.arpent.document.KnownEntity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    private static final Resolver ENGLISH = Resolver.bundled("en");
    private static final String FAMILY = """
            Elizabeth Vane lived with her parents. Mr. Vane read all day, and Mrs. Vane scolded him.

            "Come here, Lizzy," said Mrs. Vane. Miss Vane did not move. Later Elizabeth walked to town with Hugh Carrow.

            Mr. Carrow talked of sheep. Carrow was a bore, and Elizabeth knew it.
            """;

    @ParameterizedTest
    @EnumSource(Decoder.class)
    void keepsAFamilyApartAndEachOnesNamesTogetherUnderAnyDecoder(Decoder decoder) {
        Read read = Read.of(ENGLISH.withDecoder(decoder), FAMILY);
        Entity daughter = read.at("Elizabeth Vane");
        assertEquals("Elizabeth Vane", daughter.name());
        assertEquals(List.of("Elizabeth", "Lizzy", "Miss Vane"), daughter.aliases());
        assertEquals("feminine", daughter.gender());
        assertEquals("Mr. Vane", read.at("Mr. Vane").name());
        assertEquals("Mrs. Vane", read.at("Mrs. Vane").name());
        assertEquals(List.of("Mr. Carrow", "Carrow"), read.at("Hugh Carrow").aliases());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1})
    void everyAntecedentIsAnEarlierMentionOfTheSameEntity(double threshold) {
        Read read = Read.of(ENGLISH.withThreshold(threshold), FAMILY);
        assertEquals(read.at("Elizabeth Vane"), read.at("Lizzy"));
        for (Entity entity : read.result().entities()) {
            for (int i = 0; i < entity.mentions().size(); i++) {
                Mention mention = entity.mentions().get(i);
                int antecedent = mention.antecedent().orElse(-1);
                assertTrue(antecedent >= -1 && antecedent < i, mention::toString);
                assertTrue(mention.confidence() >= 0 && mention.confidence() <= 1, mention::toString);
            }
        }
    }

    @Test
    void takesASharedNameFromItsContext() {
        String filler = "The rain went on, and the river rose. ".repeat(20);
        Read read = Read.of(
                ENGLISH,
                "Anna Holt came first. Then Miss Holt sat down. " + filler
                        + "Clara Holt came next. Soon Miss Holt sang.");
        assertEquals("Anna Holt", read.at("Then Miss Holt").name());
        assertEquals("Clara Holt", read.at("Soon Miss Holt").name());
    }

    @ParameterizedTest
    @CsvSource({"Jérôme Lefèvre, Jérôme Lefèvre", "Xiaoyun Lefèvre, Xiaoyun Lefèvre", "Poor Lefèvre, Lefèvre"})
    void aRareGivenNameMayOnlyEverOpenSentences(String opening, String name) {
        Read read = Read.of(ENGLISH, opening + " kept the lighthouse. " + "The sailors trusted Lefèvre. ".repeat(4));
        assertEquals(name, read.at("trusted Lefèvre").name());
    }

    @ParameterizedTest
    @CsvSource({"Henrik, He", "Kofi, He", "Priya, She"})
    void aGivenNameWithAPronounIsAPerson(String name, String pronoun) {
        Read read = Read.of(ENGLISH, name + " missed the train. The station was cold. " + pronoun + " walked home.");
        assertEquals("person", read.at(name).type());
    }

    @Test
    void theAuthorIsNoCharacter() {
        Read read = Read.of(
                ENGLISH, "The Mill\n\nby Jane Whitlock\n\nThat morning Jane woke early. Nobody had called Jane.");
        assertEquals("Jane", read.at("morning Jane").name());
        assertEquals(1, read.at("Jane Whitlock").mentions().size());
    }

    @Test
    void theNarratorIsNoOneElse() {
        Read read = Read.of(ENGLISH, "Tobias came back. I saw it myself. \"I am tired,\" said Tobias. I nodded.");
        assertEquals(read.at("back. I"), read.at("Tobias. I"));
        assertNotEquals(read.at("Tobias"), read.at("back. I"));
        assertEquals(read.at("Tobias"), read.at("\"I"));
    }

    @Test
    void eachStoryOfACollectionHasItsNarrator() {
        String silence = "The rain went on, and the river rose. ".repeat(80);
        Read read = Read.of(
                ENGLISH,
                "Once I met Mr. Holt. " + silence + "Then I paid Mr. Holt. " + silence + "In May I married Miss Orme.");
        assertEquals(read.at("Once I"), read.at("Then I"));
        assertNotEquals(read.at("Once I"), read.at("May I"));
    }

    @Test
    void groupsTheNamesOfAnOrganisation() {
        Read read = Read.of(
                ENGLISH,
                "Nordwind Energy Inc. cut jobs. The International Energy Agency had warned of a glut. "
                        + "Analysts blamed Nordwind. Ministers consulted the IEA.");
        assertEquals(read.at("Nordwind Energy Inc"), read.at("blamed Nordwind"));
        assertEquals("organization", read.at("blamed Nordwind").type());
        assertEquals("International Energy Agency", read.at("the IEA").name());
    }

    @Test
    void groupsFrenchNames() {
        Read read = Read.of(
                Resolver.bundled("fr"),
                "Émile Lorrain entra. Madame Lorrain dormait. Le soir, Émile réveilla Mme Lorrain.");
        assertEquals("Émile Lorrain", read.at("soir, Émile").name());
        assertEquals(read.at("Madame Lorrain"), read.at("Mme Lorrain"));
        assertNotEquals(read.at("Émile Lorrain"), read.at("Mme Lorrain"));
    }

    @Test
    void aRelativeOfSomeoneIsNotThatPerson() {
        Read read = Read.of(
                Resolver.bundled("fr"),
                "Lucie jouait au jardin. La mère de Lucie cousait. Le duc de Varenne passa, et Varenne salua Lucie.");
        assertNotEquals(read.at("Lucie"), read.at("La mère"));
        assertEquals(read.at("Lucie"), read.at("mère de Lucie"));
        assertEquals(List.of(), read.at("Lucie").aliases());
        assertEquals(read.at("duc de Varenne"), read.at("et Varenne"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"du", "des", "de la"})
    void aNameKeepsItsParticleAsWritten(String particle) {
        String name = "Gaston " + particle + " Roure";
        String text = name + " entra. Nous attendions. Alors M. " + particle + " Roure parla.";
        Read read = Read.of(Resolver.bundled("fr"), text);
        assertEquals(name, read.at(name).name());
        assertEquals(List.of("M. " + particle + " Roure"), read.at(name).aliases());
        Read listed = Read.of(Resolver.bundled("fr").withEntities(List.of(KnownEntity.of(name))), text);
        assertEquals(List.of(), listed.result().absentNames());
    }

    @Test
    void aNarratorWithoutANameIsNotNamedByHowOthersAddressThem() {
        Read read = Read.of(
                ENGLISH,
                "My hat and my coat were wet, so I rang. \"Yes, sir?\" said Holt. \"Tea,\" I said.\n\n".repeat(6));
        assertEquals("I", read.at("so I").name());
    }

    @Test
    void anOfficerIsNotHisWife() {
        Read read = Read.of(ENGLISH, "Mrs. Orme poured the tea. Later Mrs. Orme sang. General Orme was late.");
        assertNotEquals(read.at("Mrs. Orme"), read.at("General Orme"));
    }

    @Test
    void aListJoinsWhatNoRuleCouldAndPartsWhatRulesWouldJoin() {
        Resolver resolver = ENGLISH.withEntities(List.of(
                KnownEntity.of("Anne Orme", "Miss Taylor", "Mrs. Orme"),
                KnownEntity.of("Hugh Carrow"),
                KnownEntity.of("Mr. Carrow", "Zed")));
        Read read = Read.of(
                resolver, "Miss Taylor married. Mrs. Orme was happy. Hugh Carrow called. Mr. Carrow stayed late.");
        assertEquals("Anne Orme", read.at("Miss Taylor").name());
        assertEquals(List.of("Miss Taylor", "Mrs. Orme"), read.at("Mrs. Orme").aliases());
        assertNotEquals(read.at("Hugh Carrow"), read.at("Mr. Carrow"));
        assertEquals(List.of("Anne Orme", "Zed"), read.result().absentNames());
    }

    @Test
    void aListedNameIsFoundWhateverItsShapeButNotInsideAnother() {
        Resolver resolver = ENGLISH.withEntities(List.of(
                new KnownEntity("qx-200 pro", List.of("the Brick"), "product", ""),
                KnownEntity.of("Will"),
                KnownEntity.of("Jane")));
        Read read = Read.of(
                resolver,
                "We tested the QX-200 Pro. Staff will call it the brick. Jane Whitlock agrees, and so does Jane.");
        assertEquals("qx-200 pro", read.at("the brick").name());
        assertEquals("product", read.at("QX-200 Pro").type());
        assertEquals("Jane Whitlock", read.at("Jane Whitlock").name());
        assertEquals(List.of("Will"), read.result().absentNames());
    }

    @Test
    void wordsOfKinTellAMotherFromADaughterOfTheSameName() {
        Resolver resolver = ENGLISH.withEntities(List.of(
                KnownEntity.of("Anna Holt senior", "Anna Holt", "Granny"),
                KnownEntity.of("Anna Holt junior", "Anna Holt", "Nan")));
        Read read = Read.of(
                resolver,
                "Granny baked. Her daughter, Anna Holt, was late. Nan ran in. Then Anna Holt scolded her daughter. Granny sighed. Later Anna Holt kissed her mother.");
        assertEquals("Anna Holt junior", read.at("daughter, Anna Holt").name());
        assertEquals("Anna Holt senior", read.at("Then Anna Holt").name());
        assertEquals("Anna Holt junior", read.at("Later Anna Holt").name());
    }

    @Test
    void someoneWhoIsNearlyAlwaysCalledByATitleKeepsIt() {
        String story = "Captain Orme sailed. ".repeat(12);
        assertEquals(
                "Captain Orme",
                Read.of(ENGLISH, story + "Hugh Orme signed.").at("Hugh Orme").name());
        assertEquals(
                "Hugh Orme",
                Read.of(ENGLISH, "Hugh Orme signed. " + story).at("Hugh Orme").name());
    }

    @Test
    void anAliasOfTwoRowsGoesToTheOneInTheScene() {
        Resolver resolver =
                ENGLISH.withEntities(List.of(KnownEntity.of("Anna Holt", "Nan"), KnownEntity.of("Hannah Orme", "Nan")));
        String filler = "The rain went on, and the river rose. ".repeat(20);
        Read read = Read.of(
                resolver,
                "Anna Holt came first. Then Nan sat down. " + filler + "Hannah Orme came next. Soon Nan sang.");
        assertEquals("Anna Holt", read.at("Then Nan").name());
        assertEquals("Hannah Orme", read.at("Soon Nan").name());
    }
}
