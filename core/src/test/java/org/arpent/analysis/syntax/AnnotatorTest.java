package org.arpent.analysis.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.arpent.Shared;
import org.arpent.analysis.syntax.parse.StaticOracle;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.Corpus;
import org.arpent.support.progress.Progress;
import org.junit.jupiter.api.Test;

class AnnotatorTest {
    private final List<String> warnings = new ArrayList<>();

    private List<Word> annotate(List<Word> words) {
        return Toy.ANNOTATOR.annotate(Toy.tokenised(words), warnings::add).words();
    }

    @Test
    void learnsEveryLayerAndKeepsItThroughStorage() {
        Document gold = Toy.TREEBANK.get(0);
        Annotator stored = Annotator.read(Toy.ANNOTATOR.entries());
        assertThat(stored.parses()).isTrue();
        assertThat(stored.annotate(Document.of(gold.id(), gold.text()), warnings::add))
                .isEqualTo(gold);
        assertThat(stored.entries()).usingRecursiveComparison().isEqualTo(Toy.ANNOTATOR.entries());
        assertThat(warnings).isEmpty();
    }

    @Test
    void givesTheSameBytesOnAnyNumberOfThreads() {
        for (int threads : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            Annotator again = pool.submit(() -> Annotator.train(Toy.TREEBANK, 1, Progress.NONE))
                    .join();
            pool.shutdown();
            assertThat(again.entries()).usingRecursiveComparison().isEqualTo(Toy.ANNOTATOR.entries());
        }
    }

    @Test
    void learnsOnlyTheLayersThatItIsShown() {
        List<Document> bare = Toy.TREEBANK.stream().map(Document::withoutSyntax).toList();
        Annotator annotator =
                Annotator.read(Annotator.train(bare, 1, Progress.NONE).entries());
        assertThat(annotator.parses()).isFalse();
        assertThat(annotator.annotate(Document.of("chat", bare.get(0).text()), warnings::add))
                .isEqualTo(bare.get(0));
    }

    @Test
    void aContractionGivenAsOneWordStaysOneWord() {
        List<Word> words = annotate(Toy.words("Le rat parle du coq ."));
        assertThat(words).extracting(Word::form).containsExactly("Le", "rat", "parle", "du", "coq", ".");
        assertThat(words).extracting(Word::head).containsExactly(1, 2, Word.ROOT, 4, 2, 2);
        assertThat(words.get(3).upos()).isEqualTo("ADP");
        assertThat(words.get(3).feats()).isEqualTo("Definite=Def");
    }

    @Test
    void foreignLemmasAndTagsAreKeptAndChangeNothingElse() {
        List<Word> bare = Toy.words("Le rat parle de le coq .");
        List<Word> foreign = bare.stream()
                .map(word -> word.withMorphology("<unknown>", "", "NOM", ""))
                .toList();
        assertThat(annotate(foreign))
                .isEqualTo(annotate(bare).stream()
                        .map(word -> word.withMorphology("<unknown>", word.upos(), "NOM", word.feats()))
                        .toList());
    }

    @Test
    void aGivenTreeAndGivenTagsStandEvenIfOdd() {
        List<Word> odd = Toy.words("Le rat parle").stream()
                .map(word -> word.withMorphology("", "X", "", "Foreign=Yes")
                        .withDependency(word.start() == 0 ? Word.ROOT : 0, "flat"))
                .toList();
        assertThat(annotate(odd))
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("lemma")
                .isEqualTo(odd);
    }

    @Test
    void emptyNodesAreSkippedAndKept() {
        List<Word> words = Toy.words("Le rat parle de le coq .");
        Word zero = new Word("", 6, 6, true, "", "PRON", "", "", Word.UNATTACHED, "", "3:nsubj", "", "");
        words.add(2, zero);
        List<Word> parsed = annotate(words);
        assertThat(parsed.get(2)).isEqualTo(zero);
        assertThat(parsed).extracting(Word::head).containsExactly(1, 3, Word.UNATTACHED, Word.ROOT, 6, 6, 3, 3);
    }

    @Test
    void anOverlongSentenceIsParsedInItsNaturalPieces() {
        List<Word> words = annotate(Toy.words("Le rat parle de le coq . ".repeat(300)));
        assertThat(words)
                .hasSize(2100)
                .filteredOn(word -> word.head() == Word.ROOT)
                .hasSize(1);
        assertThat(words.subList(2093, 2100))
                .extracting(Word::head)
                .containsExactly(2094, 2095, 2, 2098, 2098, 2095, 2095);
        assertThat(warnings).singleElement().asString().contains("parsed in pieces");
    }

    @Test
    void aSentenceOfALongDocumentIsAnalysedAsItWouldBeAlone() {
        List<String> forms = List.of("du", "Le", "coq", "rat", "parle", "doute", ".");
        Random random = new Random(1);
        List<List<String>> sentences = IntStream.range(0, 1100)
                .mapToObj(i -> random.ints(1 + i % 9, 0, forms.size())
                        .mapToObj(forms::get)
                        .toList())
                .toList();
        assertThat(analyses(sentences))
                .isEqualTo(sentences.stream()
                        .flatMap(sentence -> analyses(List.of(sentence)).stream())
                        .toList());
    }

    private List<String> analyses(List<List<String>> sentences) {
        return Toy.ANNOTATOR.annotate(Document.ofWords("test", sentences), warnings::add).sentences().stream()
                .flatMap(sentence -> sentence.words().stream())
                .map(word -> String.join(" ", word.form(), word.lemma(), word.upos(), word.feats(), word.deprel())
                        + word.head())
                .toList();
    }

    @Test
    void anyWordsGetOneTree() {
        List<String> forms = List.of("du", "le", "coq", "parle", ".", "-LRB-", "🦊", "\u200b", "İ", "-");
        Random random = new Random(1);
        for (int length = 1; length < 120; length++) {
            List<String> drawn =
                    random.ints(length, 0, forms.size()).mapToObj(forms::get).toList();
            assertThat(StaticOracle.isTree(annotate(Toy.words(String.join(" ", drawn)))))
                    .as("%s", drawn)
                    .isTrue();
        }
    }

    @Test
    void jackknifingHidesADocumentEvenWhenTheOtherTreebankHasIt() {
        Document first = Toy.TREEBANK.get(0);
        Document odd = first.withSentences(first.sentences().stream()
                .map(sentence -> sentence.withWords(sentence.words().stream()
                        .map(word -> word.form().equals("chat") && word.head() == 2
                                ? word.withDependency(2, "secret")
                                : word)
                        .toList()))
                .toList());
        List<Document> documents = new ArrayList<>(Toy.TREEBANK);
        documents.set(0, odd);
        List<Document> heldOut = Annotator.jackknife(documents, List.of(odd), 1, Progress.NONE);
        assertThat(heldOut.get(0).sentences()).allMatch(Sentence::isParsed);
        assertThat(heldOut.get(0).words()).extracting(Word::deprel).doesNotContain("secret");
        assertThat(heldOut.stream().map(Document::withoutSyntax).toList())
                .isEqualTo(documents.stream().map(Document::withoutSyntax).toList());
    }

    @Test
    void aMissingOrTruncatedEntryIsNamed() {
        Map<String, byte[]> entries = Toy.ANNOTATOR.entries();
        entries.forEach((name, bytes) -> {
            Map<String, byte[]> broken = new HashMap<>(entries);
            broken.put(name, Arrays.copyOf(bytes, bytes.length - 1));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Annotator.read(broken))
                    .withMessageStartingWith(name);
            broken.remove(name);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Annotator.read(broken))
                    .withMessageStartingWith(name);
        });
    }

    @Test
    void anAlteredEntryIsRefusedOrStillWorks() {
        Random random = new Random(1);
        Map<String, byte[]> entries = Toy.ANNOTATOR.entries();
        entries.forEach((name, bytes) -> {
            for (int trial = 0; trial < 50; trial++) {
                Map<String, byte[]> broken = new HashMap<>(entries);
                byte[] altered = bytes.clone();
                altered[random.nextInt(Math.min(200, altered.length))] = (byte) random.nextInt();
                broken.put(name, altered);
                Annotator annotator;
                try {
                    annotator = Annotator.read(broken);
                } catch (IllegalArgumentException e) {
                    assertThat(e).hasMessageContaining(".bin: ");
                    continue;
                }
                Document text = Document.of("test", "Le rat parle du coq.");
                assertThat(annotator.annotate(text, warnings::add).sentences()).allMatch(Sentence::isParsed);
            }
        });
    }

    @Test
    void learnsSpanishFromASmallTreebank() {
        Annotator annotator = Annotator.train(spanish("train").subList(0, 30), 1, Progress.NONE);
        long right = 0;
        long all = 0;
        for (Document gold : spanish("dev")) {
            List<Word> key = gold.words();
            List<Word> response =
                    annotator.annotate(gold.withoutSyntax(), warnings::add).words();
            all += key.stream().filter(word -> !word.empty()).count();
            right += IntStream.range(0, key.size())
                    .filter(i -> !key.get(i).empty()
                            && key.get(i).head() == response.get(i).head()
                            && key.get(i).deprel().equals(response.get(i).deprel()))
                    .count();
        }
        assertThat((double) right / all).as("labelled attachment").isGreaterThan(0.70);
    }

    private static List<Document> spanish(String split) {
        return Corpus.read(Shared.path("data/es-ancora/" + split)).stream()
                .map(Annotated::document)
                .toList();
    }
}
