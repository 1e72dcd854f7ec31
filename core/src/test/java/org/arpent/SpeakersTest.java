package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import org.arpent.document.Document;
import org.arpent.document.Turn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpeakersTest {
    private static final Resolver ENGLISH = Resolver.bundled("en");
    private static final Resolver FRENCH = Resolver.bundled("fr");

    @ParameterizedTest
    @ValueSource(strings = {"\"\"", "“”", "‘’", "''", "«»"})
    void followsAnExchangeInAnyMarks(String marks) {
        String text = """
                <Come in,> said Ada. <I've kept the boys' supper warm.>

                Tobias shook his coat. <You are kind.>

                <Was the road bad?>

                <I have seen worse.>
                """.replace('<', marks.charAt(0)).replace('>', marks.charAt(1));
        Read read = Read.of(ENGLISH, text);
        assertEquals(List.of("Ada", "Ada", "Tobias", "Ada", "Tobias"), read.speakers());
        assertEquals(
                marks.charAt(0) + "I've kept the boys' supper warm." + marks.charAt(1),
                read.quotations().get(1));
        assertEquals("Ada", read.at("You").name());
        assertEquals(
                "Tobias",
                read.at("?" + marks.charAt(1) + "\n\n" + marks.charAt(0) + "I").name());
    }

    @Test
    void aLaterTagDecidesTheTurnsBeforeIt() {
        Read read = Read.of(
                ENGLISH, "\"Is it far?\"\n\n\"A mile.\"\n\n\"Too far,\" said Ada.\n\n\"Nonsense,\" said Tobias.");
        assertEquals(List.of("Ada", "Tobias", "Ada", "Tobias"), read.speakers());
    }

    @Test
    void aSpeechGoesOnAcrossParagraphsAndAroundInnerQuotations() {
        Read read = Read.of(
                ENGLISH,
                "Ada met Tobias. Tobias said, “Mother told me, ‘Wait,’ and I did.\n\n“Then I left.”\n\n“Good,” said Ada.");
        assertEquals(List.of("“Mother told me, ‘Wait,’ and I did.", "“Then I left.”", "“Good,”"), read.quotations());
        assertEquals(List.of("Tobias", "Tobias", "Ada"), read.speakers());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    en | Ada and Tobias came in.~"It is cold," said Ada.~"Very," said Tobias.~"Wipe your feet," said the housekeeper. | the housekeeper
                    en | Hugh and Edith came in.~"It is cold," said Hugh.~"Yes," said Edith.~"Shut the door," said the landlady. | the landlady
                    en | Ada met Tobias.~"Is it far?" asked Ada.~"A mile," was Tobias's short answer. | Tobias
                    en | Tobias crossed the yard alone.~"Stop there!" cried a voice. | a voice
                    fr | Paul et Marie entrèrent.~— Il gèle, dit Paul.~— Hélas, dit Marie.~— Essuyez vos pieds, dit le concierge. | le concierge
                    fr | Paul revint avec Henri.~— J'ai soif, dit Paul.~— Et moi donc, dit Henri.~— Le puits est à sec, répondit sa sœur. | sa sœur
                    fr | Paul et Henri fumaient. Marie lisait.~— Il neige, dit Paul.~— Tant mieux, dit Henri.~— Taisez-vous, dit-elle. | Marie
                    """)
    void aTagBindsItsNounAndItsGender(String language, String text, String last) {
        List<String> speakers =
                Read.of(Resolver.bundled(language), text.replace("~", "\n\n")).speakers();
        assertEquals(last, speakers.get(speakers.size() - 1));
    }

    @Test
    void sheIsNeitherOfTwoMen() {
        Read read = Read.of(
                ENGLISH, "\"It rains,\" said Hugh.\n\n\"No matter,\" said Tobias.\n\n\"Stay, then,\" she said.");
        assertThat(read.speakers().get(2)).isNotIn("Hugh", "Tobias");
        assertThat(read.at("she").name()).isNotIn("Hugh", "Tobias");
    }

    @Test
    void whoeverIsCalledDoesNotSpeakEvenInTurn() {
        Read read = Read.of(ENGLISH, "\"Yes,\" said Ada.\n\n\"No,\" said Tobias.\n\n\"Come here, Ada.\"");
        assertNotEquals("Ada", read.speakers().get(2));
    }

    @Test
    void wordsThatNobodyIsThereToSayHaveNoSpeaker() {
        assertEquals(
                List.of(""),
                Read.of(ENGLISH, "The wind rose.\n\n\"Is the gate shut?\"").speakers());
    }

    @Test
    void aDescriptionThatKeepsTakingSomeonesSideIsThatPerson() {
        String exchange = """
                "Is it grave?" asked Ada.

                "No," said Mr. Vane.

                "Are you sure?" asked Ada.

                "Quite," said the surgeon.

                """;
        Read read = Read.of(ENGLISH, exchange.repeat(3));
        assertEquals(
                List.of("Ada", "Mr. Vane"), read.speakers().stream().distinct().toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    en | Ada | Tobias, I waited for you. | I was at the mill. | , I
                    en | Ada | I waited for you, Tobias. | I was at the mill. | I
                    fr | Marie | Tobias, je t'ai attendu. | Je suis resté au moulin. | je
                    """)
    void whoeverIsAddressedInATranscriptIsNotTheSpeaker(
            String language, String speaker, String call, String answer, String self) {
        String text = call + "\n" + answer;
        List<Turn> turns =
                List.of(new Turn(speaker, 0, call.length()), new Turn("Tobias", call.length() + 1, text.length()));
        Document document = new Document("", text, "", turns, List.of());
        Read read =
                new Read(text, Resolver.bundled(language).withSingletons(true).resolve(document));
        assertNotEquals(read.at("Tobias").id(), read.at(self).id());
        assertEquals(speaker, read.at(self).name());
    }

    @Test
    void aCapitalisedDescriptionIsWhoeverItSaysItIs() {
        Read read = Read.of(ENGLISH, """
                "Who is there?" asked Ada.

                "I am Hugh Vane," said the Shadow.

                Hugh Vane had been gone a year, and Mr. Vane was thought dead.

                "Let me in," said the Shadow.
                """);
        assertEquals(List.of("Ada", "Hugh Vane", "Hugh Vane"), read.speakers());
    }

    @Test
    void aPetNameIsThatOfWhoeverAnswersToIt() {
        String exchange = "\"Come here, Polly,\" said Tobias.\n\n\"In a moment,\" said Edith.\n\n";
        assertEquals("Edith", Read.of(ENGLISH, exchange.repeat(4)).at("Polly").name());
        assertEquals("Polly", Read.of(ENGLISH, exchange).at("Polly").name());
    }

    @Test
    void aCryIsNoSpeaker() {
        Read read =
                Read.of(ENGLISH, "\"Hullo!\" said Ada.\n\n\"Who is it?\"\n\n\"Hullo!\" said Ada.\n\n\"I hear you.\"");
        assertThat(read.speakers()).isSubsetOf("Ada", "");
    }

    @Test
    void aNarratorWhoAnswersWithoutATagIsNamedToo() {
        Read read = Read.of(
                ENGLISH,
                "I found Tobias in the yard.\n\n\"Good evening, Marlowe,\" said Tobias.\n\n\"You look tired.\"\n\n\"I am,\" said Tobias.");
        assertEquals(List.of("Tobias", "Marlowe", "Tobias"), read.speakers());
        assertEquals("Marlowe", read.at("I").name());
    }

    @Test
    void aSpeakerStaysWhenSingletonsAreDropped() {
        Resolution result = ENGLISH.withSingletons(false).resolve("\"Halt,\" said the guard.");
        assertEquals(
                "the guard",
                result.entities()
                        .get(result.quotations().get(0).speaker().getAsInt() - 1)
                        .name());
    }

    @Test
    void theNarratorGetsTheNameThatOthersCallHim() {
        Read read = Read.of(
                ENGLISH,
                "Tobias came back late.\n\n\"Good evening, Marlowe,\" said Tobias.\n\n\"You look tired,\" I answered.");
        assertEquals(List.of("Tobias", "Marlowe"), read.speakers());
    }

    @Test
    void cutsTheNarratorsWordsOutOfFrenchDialogue() {
        Read read = Read.of(FRENCH, """
                Paul entra dans la cuisine. Marie l'attendait.

                — Tu es en retard, dit-elle, et j'ai faim.

                — Je viens du moulin.

                « Assieds-toi », répondit Marie.
                """);
        assertEquals(
                List.of("— Tu es en retard,", "et j'ai faim.", "— Je viens du moulin.", "« Assieds-toi »"),
                read.quotations());
        assertEquals(List.of("Marie", "Marie", "Paul", "Marie"), read.speakers());
        assertEquals("Paul", read.at("Tu").name());
    }

    @Test
    void theNarratorIsWhoeverIsCalledInWordsSaidToHim() {
        Read read = Read.of(FRENCH, """
                Je rentrai tard.

                — Bonsoir, Lucien, me dit Marie.

                — Bonsoir, répondis-je.
                """);
        assertEquals(List.of("Marie", "Lucien"), read.speakers());
    }

    @Test
    void aTagOutweighsTheTakingOfTurns() {
        String exchange = "\"Yes,\" said Ada.\n\n\"No,\" said Tobias.\n\n";
        Read read = Read.of(ENGLISH, exchange + "\"Yes.\"\n\n\"Enough,\" said Ada.\n\n\"No.\"\n\n\"No,\" said Tobias.");
        assertEquals("Ada", read.speakers().get(3));
    }

    @Test
    void aFormOfAddressDecidesWhereTurnsDoNot() {
        String habits = """
                "Yes, papa," said Ada.

                "Thank you, sir," said Tobias.

                "Sit down," said Mr. Vane.

                """.repeat(6);
        String scene = habits + "\"Who has the key?\" said Mr. Vane.\n\n\"It is on the shelf, %s.\"";
        assertEquals("Ada", Read.of(ENGLISH, scene.formatted("papa")).speakers().get(19));
        assertEquals(
                "Tobias", Read.of(ENGLISH, scene.formatted("sir")).speakers().get(19));
    }

    @Test
    void offsetsPointIntoTheSourceWithItsMarkup() {
        Read read = Read.of(ENGLISH, "_Well._ 😀 Ada sighed. \"I _do_ mind,\" she said.");
        assertEquals(List.of("\"I _do_ mind,\""), read.quotations());
    }
}
