package org.arpent;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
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
    void offsetsPointIntoTheSourceWithItsMarkup() {
        Read read = Read.of(ENGLISH, "_Well._ 😀 Ada sighed. \"I _do_ mind,\" she said.");
        assertEquals(List.of("\"I _do_ mind,\""), read.quotations());
    }
}
