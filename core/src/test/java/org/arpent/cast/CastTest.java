package org.arpent.cast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.Staged;
import org.arpent.document.Document;
import org.arpent.document.KnownEntity;
import org.arpent.document.Turn;
import org.arpent.format.CastSchema;
import org.arpent.format.EntityTable;
import org.arpent.format.prose.Markup;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class CastTest {
    private static final Resolution STORY = new Staged("""
            🦊 She came to Leeds, where a man saw Ada and Bo.\r
            \r
            "Come," said Addy, "now."
            "No," said Bo.
            "Hush," said the man.
            "Woof," said Rex.
            "Why?" Ada asked, in Leeds.
            """)
            .entity("Ada", "person", "She", "Addy")
            .entity("Leeds", "place")
            .entity("man", "person")
            .entity("Bo", "person")
            .entity("Rex", "animal")
            .speakers(1, 1, 4, 3, 5, 2)
            .resolution();

    private static List<String> names(Cast cast) {
        return cast.characters().stream().map(CastMember::name).toList();
    }

    @Test
    void theCharactersAreNamedAndArePeopleOrSpeak() {
        assertEquals(
                "[Ada (4 mentions, 2 quotations), Bo (2 mentions, 1 quotations), Rex (1 mentions, 1 quotations)]",
                Cast.of(STORY).characters().toString());
        assertTrue(Cast.of(STORY).narrator().isEmpty());
    }

    @Test
    void placesNamedAfterPeopleAreNoCharacters() {
        String text =
                "Hugh rode over to Barton's Mill. Edith had moved to Ottery St. Catherine, near St. Luke's Church.";
        assertEquals(
                List.of("Hugh", "Edith"), names(Cast.of(Resolver.bundled("en").resolve(text))));
    }

    @Test
    void aCapitalisedDescriptionMustSpeak() {
        String text = "Edith wrote to the Queen. \"Order!\" said the Coroner.";
        assertEquals(
                List.of("Edith", "the Coroner"),
                names(Cast.of(Resolver.bundled("en").resolve(text))));
    }

    @Test
    void aListedPersonNeedsNoProperNameAndAListedPlaceIsStillNoCharacter() {
        List<KnownEntity> known = List.of(
                new KnownEntity("the cook", List.of(), "person", ""), new KnownEntity("Leeds", List.of(), "place", ""));
        Resolver resolver = Resolver.bundled("en").withEntities(known);
        assertEquals(List.of("the cook"), names(Cast.of(resolver.resolve("A man met the cook in Leeds."))));
    }

    @Test
    void tiesCountSharedParagraphsAndAnswers() {
        assertEquals(List.of(new Cast.Tie(1, 4, 1, 1)), Cast.of(STORY).ties());
        assertEquals(List.of("Ada"), names(Cast.of(STORY).withMinMentions(3)));
        assertEquals(List.of(), Cast.of(STORY).withMinMentions(3).ties());
    }

    @Test
    void aLongPauseEndsAConversation() {
        Resolution result = new Staged("\"Go,\" said Ada.\n" + "It rained. ".repeat(40) + "\n\"No,\" said Bo.")
                .entity("Ada", "person")
                .entity("Bo", "person")
                .speakers(1, 2)
                .resolution();
        assertEquals(List.of(), Cast.of(result).ties());
    }

    @Test
    void aCharacterEntersWhereItIsFirstNamed() {
        CastMember ada = Cast.of(STORY).characters().get(0);
        assertEquals("Ada", ada.first().text());
        assertEquals("🦊 She came to Leeds, where a man saw Ada and Bo.", ada.firstWords());
        assertEquals(6, Cast.of(STORY).characters().get(2).firstLine());
        assertEquals(4, ada.presence().stream().mapToInt(count -> count).sum());
        assertEquals(
                1,
                ada.presence()
                        .get(100 * ada.first().start() / STORY.document().text().length()));
        Resolution longer = new Staged("on ".repeat(50) + "Ada" + " on".repeat(50))
                .entity("Ada", "person")
                .resolution();
        assertEquals(
                "… " + "on ".repeat(14) + "Ada" + " on".repeat(13) + " …",
                Cast.of(longer).characters().get(0).firstWords());
    }

    @Test
    void theNarratorSaysIOutsideQuotations() {
        Staged told = new Staged("I met Ada, and I bowed.").entity("I", "").entity("Ada", "person");
        assertEquals("I", Cast.of(told.resolution()).narrator().orElseThrow().name());
        Staged quoted =
                new Staged("\"I met Ada, and I bowed.\"").entity("I", "person").entity("Ada", "person");
        assertEquals(Optional.empty(), Cast.of(quoted.speakers(0).resolution()).narrator());
    }

    @Test
    void aWordThatIsOnlyCriedOutIsNoCharacter() {
        Staged story = new Staged("\"Hullo!\" cried Ada.\n\"Ben!\"\nBen turned.")
                .entity("Hullo", "person")
                .entity("Ada", "person")
                .entity("Ben", "person");
        assertEquals(List.of("Ben", "Ada"), names(Cast.of(story.speakers(2, 2).resolution())));
    }

    @Test
    void aNarratorIsNeverCalledByADescriptionAndKeepsIAmongItsNames() {
        String text = "I met Ada, a cook, and I bowed.";
        Cast described = Cast.of(new Staged(text).entity("cook", "person", "I").resolution());
        assertEquals(List.of("I"), names(described));
        Cast named = Cast.of(new Staged(text).entity("Ada", "person", "I").resolution());
        assertEquals(List.of("Ada"), names(named));
        assertEquals(List.of("I"), named.narrator().orElseThrow().aliases());
    }

    @Test
    void namesakesAreOneCharacter() {
        Resolution result = new Staged("Addy left, and Adele came, as Adele does.")
                .entity("Ada", "person", "Addy")
                .entity("Ada", "person", "Adele")
                .resolution();
        CastMember ada = Cast.of(result).characters().get(0);
        assertEquals(List.of("Ada"), names(Cast.of(result)));
        assertEquals(
                List.of(2, 3, List.of("Adele", "Addy")),
                List.of(ada.id(), ada.mentions().size(), ada.aliases()));
    }

    @Test
    void turnsOfATranscriptCountAsSpeech() {
        Resolution result = new Staged("Hello Bo\nHello Ada", new Turn("ADA", 0, 8), new Turn("BO", 9, 18))
                .entity("Bo", "person")
                .entity("Ada", "person")
                .resolution();
        assertEquals(List.of(new Cast.Tie(1, 2, 2, 1)), Cast.of(result).ties());
    }

    @Test
    void everyQuotationHasItsSpeakerThoughThatIsNoCharacter() {
        List<Speech> said = Cast.of(STORY).withMinMentions(3).quotations();
        assertEquals(
                List.of("Ada", "Ada", "Bo", "man", "Rex", "Leeds"),
                said.stream().map(Speech::speaker).toList());
        assertEquals(new Speech(53, 60, 3, "", "Ada", OptionalInt.of(1), 1, "\"Come,\""), said.get(0));
        assertEquals(OptionalInt.empty(), said.get(2).character());
    }

    @Test
    void passagesAndQuotationsHaveNoMarkupAndKnowTheirChapter() {
        String page =
                "<h2>One</h2><p>It rained.</p><h2>Two</h2><p>&quot;Tea &amp;\n<i>cake</i>,&quot; said <b>Ada</b> Lund.</p>";
        Resolution result = Resolver.bundled("en")
                .withEntities(List.of(new KnownEntity("Ada Lund", List.of(), "person", "")))
                .resolve(Markup.HTML.mark(Document.of("", page)));
        Cast cast = Cast.of(result);
        Speech said = cast.quotations().get(0);
        assertEquals(
                List.of("Two", "Ada Lund", "\"Tea & cake,\""), List.of(said.chapter(), said.speaker(), said.text()));
        Passage last = Passage.all(result, cast).get(3);
        assertEquals("\"Tea & cake,\" said Ada Lund.", last.text());
        assertEquals(List.of("Ada Lund"), marked(last, last.mentions()));
        assertEquals(List.of(said.text()), marked(last, last.speeches()));
    }

    @Test
    void aPlaysTurnsAreQuotationsOfTheirAct() {
        String play = "ACT I\n\nADA. I am cold.\n\nBEN. So am I.\n\nACT II\n\nADA. Shall I go?\n\nBEN. I think not.\n";
        Resolution result =
                Resolver.bundled("en").withSingletons(true).resolve(Markup.PLAY.mark(Document.of("", play)));
        Cast cast = Cast.of(result);
        Speech said = cast.quotations().get(2);
        assertEquals(List.of("ACT II", 1.0, "Shall I go?"), List.of(said.chapter(), said.confidence(), said.text()));
        Passage turn = Passage.all(result, cast).get(4);
        assertEquals(List.of("Shall I go?"), marked(turn, turn.speeches()));
    }

    private static List<String> marked(Passage passage, List<Passage.Mark> marks) {
        return marks.stream()
                .map(mark -> passage.text().substring(mark.start(), mark.end()))
                .toList();
    }

    @Test
    void itsJsonCountsCodePointsAndIsATableOfEntities() throws IOException {
        StringWriter json = new StringWriter();
        CastSchema.write(STORY, Cast.of(STORY), json, warning -> {});
        assertTrue(json.toString().contains("\"first\":{\"start\":37,\"end\":40,\"line\":1,"), json.toString());
        assertEquals(
                new KnownEntity("Ada", List.of("Addy"), "person", ""),
                EntityTable.parse(json.toString(), Assertions::fail).get(0));
    }
}
