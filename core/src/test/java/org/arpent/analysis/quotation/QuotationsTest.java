package org.arpent.analysis.quotation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.Trees;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.language.Language;
import org.arpent.model.Bundled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts, square brackets stand around direct speech, and braces around whatever else is quoted. */
class QuotationsTest {
    private record Found(Document document, Parse parse, Quotations quotations) {
        static Found in(String language, String marked) {
            return in(language, Language.of(language), Document.of("", marked.replaceAll("[\\[\\]{}]", "")));
        }

        static Found in(String model, Language language, Document raw) {
            Document document = Bundled.of(model).orElseThrow().annotator().annotate(raw, warning -> {});
            Parse parse = new Parse(document);
            return new Found(document, parse, new Quotations(parse, new SpeechWords(language)));
        }

        int position(String word) {
            return IntStream.range(0, parse.size())
                    .filter(at -> parse.text(at).equals(word))
                    .findFirst()
                    .orElseThrow();
        }

        String marked() {
            StringBuilder text = new StringBuilder(document.text());
            List<Word> words = document.words();
            for (int i = quotations.stretches().size() - 1; i >= 0; i--) {
                Span stretch = quotations.stretches().get(i);
                boolean spoken = quotations.isSpoken(stretch.start());
                text.insert(words.get(stretch.end() - 1).end(), spoken ? ']' : '}')
                        .insert(words.get(stretch.start()).start(), spoken ? '[' : '{');
            }
            return text.toString();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "['Give 'em the boys' boots,'] said Ada. ['I'm goin' home.']",
                "'Tis late, thought Ada. ['Come in,'] she said.",
                "['My brother is ill,'] said Ann. He was in bed.",
                "[\"She told me, \"Wait here,\" and I did,\"] said Ada.",
                "[``Come in,''] said Ada.",
                "[„Come in,“] said Ada.",
                "Ada would have gone, but [\"No!\"] said Tobias.",
                "Ada sang: [\"The mill is still,]\n\n[The race is dry.\"] Then she left.",
                "[— Come in,] said Ada, [and shut the door.]\n\n[— Ada said that you were out.]",
                "Ada read {\"Middlemarch\"} twice and called the {'rescue'} a farce.",
                "Ada stopped. The board said {\"Rooms To Let Within.\"} She knocked.",
                "A notice on the gate read: {\"You may not fish here.\"}",
                "{\"Keep out,\"} said the sign.",
                "Tobias took down {\"What Will He Do With It?\"} and sat by the fire.",
                "Ada read the notice and said, [\"We are too late.\"]",
                "Tobias shouted [\"Ada!\"] and ran.",
                "The pipe is 6\" wide, and 'tis the boys' job to clear it.",
                "Bring these:\n\n- a rope\n\n- two lamps\n"
            })
    void tellsWhatEachEnglishMarkDoes(String marked) {
        assertEquals(marked, Found.in("en", marked).marked());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[\"Entre,] dit-elle, [et ferme la porte.\"]",
                "[--Entre,] dit Marie.\n\n[--Non, merci.]",
                "[— Entre,] dit Marie. Elle ferma la porte.",
                "[— Je le veux,] reprit Paul, d'un ton sec. [Tu viendras.]",
                "[— Assez !] dit, en posant son verre, le meunier.",
                "[— Bonne nuit !] Et elle monta dans sa chambre.",
                "[— Il entra, prit la lampe et sortit.]",
                "[— Je partirai, dût-elle en pleurer.]",
                "[« Je suis sorti, et il m'a crié : « Reviens ! »]\n\n[« Je ne suis pas revenu. »]",
                "[« J'ai attendu.]\n\n[» Puis je suis parti. »]",
                "J ’ avais froid, et je rentrai chez moi."
            })
    void tellsFrenchSpeechFromItsNarration(String marked) {
        assertEquals(marked, Found.in("fr", marked).marked());
    }

    @Test
    void aSpeakerWhoUsesTheSimplePastGoesOnInIt() {
        String past = "/VERB/0/root/Person=3|Tense=Past|VerbForm=Fin";
        Parse parse = new Parse(Trees.of(
                        "—/PUNCT/3/punct Il/PRON/3/nsubj partit" + past + " ./PUNCT/3/punct",
                        "Il/PRON/2/nsubj revint" + past + " ./PUNCT/2/punct",
                        "¶ —/PUNCT/2/punct Bien/ADV/0/root ./PUNCT/2/punct",
                        "Il/PRON/2/nsubj sortit" + past + " ./PUNCT/2/punct")
                .document());
        assertEquals(
                List.of(Span.of(0, 7), Span.of(7, 10)),
                new Quotations(parse, new SpeechWords(Language.of("fr"))).stretches());
    }

    @Test
    void marksAroundNothingAreNoSpeech() {
        assertEquals(List.of(), Found.in("en", "\"\" \" “ ” «").quotations().speech());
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
        Found found = Found.in("en", Language.of("en"), Document.ofWords("", sentences));
        assertEquals(
                List.of(Span.of(22, 27), Span.of(27, 33)), found.quotations().stretches());
    }

    @Test
    void aLanguageWithoutWordsStillHasItsMarksPaired() {
        Document document = Document.of("", "« Entre, dit-elle, et ferme la porte. »");
        assertEquals(
                "[" + document.text() + "]",
                Found.in("fr", Language.UNKNOWN, document).marked());
    }

    @Test
    void aTitleIsNeitherSpokenNorNarrated() {
        Found found = Found.in("en", "Ada read \"Middlemarch\" twice.");
        int title = found.position("Middlemarch");
        assertTrue(found.quotations().isQuoted(title));
        assertFalse(found.quotations().isSpoken(title) || found.quotations().isNarrated(title));
        assertTrue(found.quotations().isNarrated(found.position("twice")));
    }

    @Test
    void aTurnGoesOnAfterItsTagAndEndsWithItsParagraph() {
        Found found = Found.in("fr", "— Entre, dit Marie, et ferme la porte.\n\n— Non.");
        Voices voices = new Voices(found.parse(), found.quotations());
        Voices.Voice first = voices.of(found.position("Entre"));
        assertEquals(found.position("Marie"), first.source());
        assertEquals(first, voices.of(found.position("porte")));
        assertFalse(voices.of(found.position("dit")).quoted());
        assertNotEquals(first.turn(), voices.of(found.position("Non")).turn());
    }
}
