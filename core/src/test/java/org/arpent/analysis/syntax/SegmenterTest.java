package org.arpent.analysis.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.arpent.analysis.syntax.segment.Atoms;
import org.arpent.analysis.syntax.segment.SentenceSplitter;
import org.arpent.analysis.syntax.token.Forms;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Turn;
import org.arpent.document.Word;
import org.arpent.support.progress.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SegmenterTest {
    private static final Annotator UNTRAINED = Annotator.train(List.of(), 1, Progress.NONE);
    private static final String STORY = """
            The Ferry

            The ferry left the harbour an hour late, and on its upper deck stood
            Noor with a basket of pears. She had promised them to her uncle in
            Trieste, who would not remember asking.

            "Sit down!" said the mate. Nobody did.
            """;

    private final List<String> warnings = new ArrayList<>();

    private Document segment(String text) {
        return UNTRAINED.annotate(Document.of("test", text), warnings::add);
    }

    private List<String> sentences(String text) {
        return segment(text).sentences().stream()
                .map(sentence -> sentence.words().stream()
                        .map(word -> Forms.plain(word.form()))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void rulesOfThumbServeWithoutATreebank() {
        assertThat(sentences("J. Roy paid $3.50 for a well-made cup... Was it Ida's? (Yes.) Qu'il parte !"))
                .containsExactly(
                        "J. Roy paid $ 3.50 for a well-made cup ...", "Was it Ida 's ?", "( Yes . )", "Qu' il parte !");
        assertThat(segment("Yes").words()).containsExactly(Word.of("Yes", 0, 3));
    }

    @Test
    void aTitleOfAddressEndsNothing() {
        assertThat(sentences("Capt. Roy met Mrs. Oda. She bowed."))
                .containsExactly("Capt. Roy met Mrs. Oda .", "She bowed .");
    }

    @Test
    void aCorpusWithNoSpacingAndNoSentenceBreaksTeachesNothingWrong() {
        Document corpus = Toy.tokenised(Toy.words("Acme Inc. sold 1,000 pots , etc. , to Roy . ".repeat(50)));
        Document text = Document.of("test", "Ida sold pots, to Roy. Acme paid.");
        assertThat(Annotator.train(List.of(corpus), 1, Progress.NONE).annotate(text, warnings::add))
                .isEqualTo(segment(text.text()));
    }

    @Test
    void aWrappedLineGoesOnButATitleEnds() {
        assertThat(sentences(STORY))
                .containsExactly(
                        "The Ferry",
                        "The ferry left the harbour an hour late , and on its upper deck stood Noor with a basket of pears .",
                        "She had promised them to her uncle in Trieste , who would not remember asking .",
                        "\" Sit down ! \" said the mate .",
                        "Nobody did .");
        assertThat(segment(STORY).sentences())
                .extracting(Sentence::startsParagraph)
                .containsExactly(true, true, false, true, false);
    }

    @Test
    void anIndentOrAnAnswerBeginsAParagraphAfterAFullLine() {
        String wrapped = """
                The ferry left the harbour an hour late, and on its upper
                deck stood Noor with a basket of pears for her old uncle.
                %sThe mate came up the ladder and he called across to her:
                "You will have to sit down before we pass the lighthouse."
                "I would rather stand here, if it is all the same to you."
                """;
        assertThat(segment(wrapped.formatted("  ")).sentences())
                .filteredOn(Sentence::startsParagraph)
                .extracting(sentence -> sentence.words().get(1).form())
                .containsExactly("ferry", "mate", "I");
        assertThat(segment(wrapped.formatted("")).sentences())
                .filteredOn(Sentence::startsParagraph)
                .extracting(sentence -> sentence.words().get(1).form())
                .containsExactly("ferry", "I");
    }

    @Test
    void theHangingLinesOfAListItemBeginNoParagraph() {
        String item = """
                - The ferry left the harbour an hour late, and on its upper
                  deck stood Noor with a basket of pears for her old uncle.
                  The mate came up the ladder and he called across to her.
                """;
        assertThat(segment(item).sentences())
                .extracting(Sentence::startsParagraph)
                .containsExactly(true, false);
    }

    @Test
    void layoutAndTypographyChangeNothing() {
        List<String> variants = List.of(
                STORY.replace("\n", "\r\n"),
                STORY.replace("\n", "\r"),
                STORY.replace("\n", "  \n"),
                STORY.replace("\n\n", "\n\n\n\n"),
                STORY.replace("Ferry\n\n", "Ferry\n"),
                STORY.replace("stood\n", "stood ").replace("in\n", "in ").replace("\n\n", "\n"),
                STORY.replace(' ', '\u00a0'),
                STORY.replace("\"Sit down!\"", "“Sit down!”"),
                STORY.replace("\"Sit down!\"", "«\u202fSit down\u202f!\u202f»"),
                "\ufeff" + STORY.strip());
        for (String variant : variants) {
            assertThat(sentences(variant)).as(variant).isEqualTo(sentences(STORY));
        }
    }

    @Test
    void decomposedAccentsGetTheSameAnalysis() {
        String text = Normalizer.normalize("Le rat rêve du coq.", Normalizer.Form.NFD);
        Word verb = Toy.ANNOTATOR
                .annotate(Document.of("test", text), warnings::add)
                .words()
                .get(2);
        assertThat(List.of(verb.start(), verb.end(), verb.lemma(), verb.upos()))
                .containsExactly(7, 12, "rêver", "VERB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"🦊", "👩🏽\u200d🚀", "🇫🇷", "https://example.org/a?b=1&c=d.e", "jo.ann@example.org"})
    void staysWhole(String token) {
        assertThat(segment("(" + token + "), Lea").words())
                .extracting(Word::form)
                .containsExactly("(", token, ")", ",", "Lea");
    }

    @Test
    void aScriptWithoutSpacesIsStillCut() {
        assertThat(sentences("猫来了。它很饿。")).containsExactly("猫 来 了 。", "它 很 饿 。");
    }

    @Test
    void noSentenceCrossesATurn() {
        List<Turn> turns = List.of(new Turn("Jo Ann", 0, 8), new Turn("I", 9, 18));
        Document document = new Document("test", "so I saw you there then", "", turns, List.of());
        assertThat(UNTRAINED.annotate(document, warnings::add).sentences())
                .extracting(sentence -> sentence.speaker() + Treebank.forms(sentence.words()))
                .containsExactly("Jo Ann[so, I, saw]", "I[you, there]", "[then]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n\t\u00a0\r\n"})
    void blankTextHasNoSentence(String text) {
        assertThat(segment(text).sentences()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rat ", "a", "a-", "\u0301", "!"})
    void endlessTextIsCutWithAWarning(String unit) {
        Document document = segment(unit.repeat(100_000));
        assertThat(warnings).isNotEmpty().doesNotHaveDuplicates();
        assertThat(document.sentences()).allMatch(sentence -> sentence.words().size() <= SentenceSplitter.LONGEST);
        assertThat(document.words()).allMatch(word -> word.form().length() <= Atoms.LONGEST);
    }

    @Test
    void wordsCoverAnyTextAtTheirOffsets() {
        String[] pieces = {
            "a", "É", "7", " ", "\n", ".", "'", "\"", "-", "@", "www.", "🦊", "\u0301", "\u200d", "\ud83e"
        };
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            String text =
                    random.ints(30, 0, pieces.length).mapToObj(i -> pieces[i]).collect(Collectors.joining());
            List<Word> words = segment(text).words();
            assertThat(words).allMatch(word -> word.form().equals(text.substring(word.start(), word.end())));
            assertThat(String.join("", Treebank.forms(words))).isEqualTo(text.replaceAll("\\s", ""));
        }
    }
}
