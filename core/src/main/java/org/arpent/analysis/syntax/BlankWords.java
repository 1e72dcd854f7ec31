package org.arpent.analysis.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/**
 * Tokens of nothing but space, which spaCy makes of extra spaces and PreCo puts between paragraphs. They keep their
 * positions, since mentions are counted in words, but the tagger and parser never see them.
 */
public final class BlankWords {
    private BlankWords() {}

    public static boolean isBlank(Word word) {
        String form = word.form();
        for (int i = 0; i < form.length(); i++) {
            char c = form.charAt(i);
            if (!Character.isSpaceChar(c) && !Character.isISOControl(c) && Character.getType(c) != Character.FORMAT) {
                return false;
            }
        }
        return !word.empty();
    }

    /** Has sentences analysed with their blank words as empty nodes, which then become punctuation under the root. */
    static List<Sentence> passedOver(List<Sentence> sentences, UnaryOperator<List<Sentence>> analysis) {
        List<Sentence> analysed = new ArrayList<>(analysis.apply(sentences.stream()
                .map(sentence -> hasBlanks(sentence) ? hidden(sentence) : sentence)
                .toList()));
        for (int i = 0; i < sentences.size(); i++) {
            if (hasBlanks(sentences.get(i))) {
                analysed.set(i, restored(sentences.get(i), analysed.get(i)));
            }
        }
        return analysed;
    }

    /** A sentence that comes with its tree is left as it is. */
    private static boolean hasBlanks(Sentence sentence) {
        return sentence.words().stream().anyMatch(BlankWords::isBlank) && !sentence.isParsed();
    }

    private static Sentence hidden(Sentence sentence) {
        Word node = new Word("", 0, 0, true, "", "", "", "", Word.UNATTACHED, "", "", "", "");
        return sentence.withWords(sentence.words().stream()
                .map(word -> isBlank(word) ? node : word.empty() ? word : word.withDependency(Word.UNATTACHED, ""))
                .toList());
    }

    private static Sentence restored(Sentence given, Sentence analysed) {
        List<Word> words = new ArrayList<>(analysed.words());
        int root = IntStream.range(0, words.size())
                .filter(i -> words.get(i).head() == Word.ROOT)
                .findFirst()
                .orElse(Word.ROOT);
        for (int i = 0; i < words.size(); i++) {
            Word word = given.words().get(i);
            if (isBlank(word)) {
                words.set(
                        i,
                        word.withMorphology(word.form(), "PUNCT", word.xpos(), "")
                                .withDependency(root, root == Word.ROOT ? "root" : "punct"));
                root = root == Word.ROOT ? i : root;
            }
        }
        return analysed.withWords(words);
    }
}
