package org.arpent;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.arpent.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuotationsTest {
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
    @ValueSource(
            strings = {
                "Ada read \"Middlemarch\" twice and called the 'rescue' a farce.",
                "The pipe is 6\" wide, and 'tis the boys' job to clear it.",
                "Bring these:\n\n- a rope\n\n- two lamps\n",
                "\"\" \" “ ” «"
            })
    void titlesInchesAndListsAreNoSpeech(String text) {
        assertEquals(List.of(), Read.of(ENGLISH, text).quotations());
    }

    @Test
    void cliticsAndPausesInTokenisedTextAreNoSpeech() {
        List<List<String>> sentences = Stream.of(
                        "It was the miller 's dog , and the boys ' cart .",
                        "-- The cart was empty .",
                        "Ada 'd say \" Come in . \"",
                        "\" I 'll wait , \" said Tobias .")
                .map(sentence -> List.of(sentence.split(" ")))
                .toList();
        Document document = Document.ofWords("", sentences);
        assertEquals(
                List.of("\" Come in . \"", "\" I 'll wait , \""),
                new Read(document.text(), ENGLISH.resolve(document)).quotations());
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

    /** In these texts, square brackets stand around the quotations. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "['Give 'em the boys' boots,'] said Ada. ['I'm goin' home.']",
                "'Tis late, thought Ada. ['Come in,'] she said.",
                "[\"She told me, \"Wait here,\" and I did,\"] said Ada.",
                "[``Come in,''] said Ada.",
                "[„Come in,“] said Ada.",
                "Ada sang: [\"The mill is still,]\n\n[The race is dry.\"] Then she left.",
                "[— Come in,] said Ada, [and shut the door.]\n\n[— Ada said that you were out.]"
            })
    void tellsWhatEachEnglishMarkDoes(String marked) {
        assertEquals(marked, bracketed(ENGLISH, marked));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[\"Entre,] dit-elle, [et ferme la porte.\"]",
                "[--Entre,] dit Marie.\n\n[--Non, merci.]",
                "[— Entre,] dit Marie. Elle ferma la porte.",
                "[— Je le veux,] reprit Paul, d'un ton sec. [Tu viendras.]",
                "[— Assez !] dit, en posant son verre, le meunier.",
                "[— Il entra, prit la lampe et sortit.]",
                "[— Je partirai, dût-elle en pleurer.]",
                "[« Je suis sorti, et il m'a crié : « Reviens ! »]\n\n[« Je ne suis pas revenu. »]",
                "[« J'ai attendu.]\n\n[» Puis je suis parti. »]",
                "J ’ avais froid, et je rentrai chez moi."
            })
    void tellsFrenchSpeechFromItsNarration(String marked) {
        assertEquals(marked, bracketed(FRENCH, marked));
    }

    private static String bracketed(Resolver resolver, String marked) {
        StringBuilder text = new StringBuilder(marked.replaceAll("[\\[\\]]", ""));
        List<Quotation> quotations = resolver.resolve(text.toString()).quotations();
        for (int i = quotations.size() - 1; i >= 0; i--) {
            text.insert(quotations.get(i).end(), ']').insert(quotations.get(i).start(), '[');
        }
        return text.toString();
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
    void aNarratorWhoActsSpeaksWithoutATag() {
        Read read = Read.of(ENGLISH, """
                "Good night," said Tobias, and he went up to bed.

                I stayed by the fire. Ada put down her book.

                "Is anything wrong?"

                I looked at her.

                "Do you know what I think?"

                "What?"
                """);
        assertEquals(List.of("Tobias", "Ada", "I", "Ada"), read.speakers());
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
