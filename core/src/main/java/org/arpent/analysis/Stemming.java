package org.arpent.analysis;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Document;
import org.arpent.document.Word;
import org.arpent.language.Endings;
import org.arpent.language.Lexicon;

/** Puts stems in the place of lemmas, for a corpus whose lemmas are missing or keep their suffixes. */
public final class Stemming {
    private static final double MOST_UNUSABLE = 0.3;

    private Stemming() {}

    /** The endings of the corpus's nouns and names; none if its lemmas already leave them out. */
    public static Endings endingsOf(List<Document> corpus) {
        List<Word> nouns = corpus.stream()
                .flatMap(document -> document.words().stream())
                .filter(Stemming::isNoun)
                .toList();
        // Treebanks write a word's morphemes as stem+suffix.
        long unusable = nouns.stream()
                .filter(word -> word.lemma().isEmpty() || word.lemma().indexOf('+') > 0)
                .count();
        return unusable <= MOST_UNUSABLE * nouns.size()
                ? Endings.NONE
                : Endings.learn(corpus.stream()
                        .map(document -> keys(document.words().stream()
                                .filter(Stemming::isNoun)
                                .toList()))
                        .toList());
    }

    /** The document with a stem as the lemma of each word that may decline. */
    static Document apply(Document document, Endings endings) {
        if (endings.isEmpty()) {
            return document;
        }
        Map<String, String> stems = endings.stems(
                keys(document.words().stream().filter(Stemming::declines).toList()));
        return document.withSentences(document.sentences().stream()
                .map(sentence -> sentence.withWords(sentence.words().stream()
                        .map(word -> declines(word)
                                ? word.withMorphology(stem(word, stems), word.upos(), word.xpos(), word.feats())
                                : word)
                        .toList()))
                .toList());
    }

    /** A pronoun's stem may be too short to find by its ending, but it is the first morpheme where those are marked. */
    private static String stem(Word word, Map<String, String> stems) {
        int joint = word.lemma().indexOf('+');
        return joint > 0 && Tag.of(word.upos()) == Tag.PRON
                ? word.lemma().substring(0, joint)
                : stems.getOrDefault(Lexicon.key(word.form()), word.form());
    }

    private static Set<String> keys(List<Word> words) {
        return words.stream().map(word -> Lexicon.key(word.form())).collect(Collectors.toSet());
    }

    /** Without tags, any word may be one. */
    private static boolean isNoun(Word word) {
        Tag tag = Tag.of(word.upos());
        return !word.empty() && (tag == Tag.NOUN || tag == Tag.PROPN || tag == Tag.NONE);
    }

    /** Some treebanks tag a noun with its case suffix as an adverb, and one with a copula as a verb. */
    private static boolean declines(Word word) {
        Tag tag = Tag.of(word.upos());
        return !word.empty() && (isNoun(word) || tag.isContent() || tag == Tag.PRON || tag == Tag.ADV);
    }
}
