package org.arpent.analysis.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.arpent.analysis.constituency.UniversalLabels;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Advice;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.support.io.Excerpt;

/**
 * Judges the tags and trees that come with a document. A tool that has none often fills their columns all the same, and a
 * model that takes such filler for syntax loses many of its mentions.
 */
public final class GivenSyntax {
    /** Fewer words than this may truly have one tag, or one relation. */
    private static final int FEWEST_WORDS = 5;

    /** Labels of another scheme are reported if more than one word in so many has one. */
    private static final int FOREIGN_SHARE = 20;

    private GivenSyntax() {}

    /** The document without its filler. {@code warnings} is told what was dropped, and of labels that are not UD's. */
    public static Document withoutFiller(Document document, Consumer<String> warnings) {
        if (document.sentences().isEmpty()) {
            return document;
        }
        boolean oneRelation = isUniform(document, word -> word.head() >= 0 ? word.deprel() : "") || isOnlyDep(document);
        boolean flat = hasFlatParseBits(document);
        boolean oneTag = isUniform(document, Word::upos);
        Predicate<Sentence> dummyTree = sentence -> oneRelation || isUnlabelled(sentence);
        boolean trees = flat || document.sentences().stream().anyMatch(dummyTree);
        if (trees) {
            warnings.accept("the input's trees are only filler, so the sentences are parsed afresh");
        }
        if (oneTag) {
            warnings.accept("every word of the input has the same part of speech, so the words are tagged afresh");
        }
        Document usable = document;
        if (trees || oneTag) {
            usable = document.withSentences(document.sentences().stream()
                    .map(sentence -> erased(sentence, dummyTree.test(sentence), flat, oneTag))
                    .toList());
        }
        warnOfForeign(usable, "parts of speech", Word::upos, UniversalLabels::isTag, warnings);
        warnOfForeign(
                usable,
                "relations",
                Word::deprel,
                label -> UniversalLabels.isRelation(label.toLowerCase(Locale.ROOT)),
                warnings);
        return usable;
    }

    /** Whether several words have a value, and all the same one. */
    private static boolean isUniform(Document document, Function<Word, String> layer) {
        List<String> values = values(document, layer);
        return values.size() >= FEWEST_WORDS && values.stream().allMatch(values.get(0)::equals);
    }

    private static List<String> values(Document document, Function<Word, String> layer) {
        return document.words().stream()
                .filter(word -> !word.empty())
                .map(layer)
                .filter(value -> !value.isEmpty())
                .toList();
    }

    /** Whether no relation says more than that a word depends on another, however few the words. */
    private static boolean isOnlyDep(Document document) {
        List<String> relations = values(document, word -> word.head() >= 0 ? word.deprel() : "");
        return !relations.isEmpty() && relations.stream().allMatch("dep"::equalsIgnoreCase);
    }

    /** Whether it has heads, and either no relation but the root's, or nothing but roots. */
    private static boolean isUnlabelled(Sentence sentence) {
        List<Word> words = Treebank.overt(sentence);
        boolean unlabelled = words.stream()
                .allMatch(word -> word.head() == Word.ROOT
                        || word.deprel().isEmpty()
                        || word.deprel().equals("-"));
        return sentence.isParsed()
                && unlabelled
                && (words.size() > 1
                        || (words.size() == 1 && words.get(0).deprel().isEmpty()));
    }

    /** Whether every sentence is one phrase with all the words in it, as in {@code (TOP* * *)}. */
    private static boolean hasFlatParseBits(Document document) {
        return document.sentences().stream()
                        .anyMatch(sentence -> sentence.brackets().size() >= FEWEST_WORDS)
                && document.sentences().stream()
                        .map(Sentence::brackets)
                        .allMatch(bits -> bits.size() < 3
                                || bits.subList(1, bits.size() - 1).stream().allMatch("*"::equals));
    }

    private static Sentence erased(Sentence sentence, boolean tree, boolean parseBits, boolean tags) {
        List<Word> words = new ArrayList<>();
        for (Word word : sentence.words()) {
            Word bare = tree ? word.withDependency(Word.UNATTACHED, "") : word;
            words.add(
                    word.empty()
                            ? word
                            : tags ? bare.withMorphology(word.lemma(), "", word.xpos(), word.feats()) : bare);
        }
        return (parseBits ? sentence.withoutSyntax() : sentence).withWords(words);
    }

    private static void warnOfForeign(
            Document document,
            String name,
            Function<Word, String> layer,
            Predicate<String> known,
            Consumer<String> warnings) {
        List<String> all = values(document, layer);
        List<String> foreign = all.stream().filter(known.negate()).toList();
        if (foreign.size() > all.size() / FOREIGN_SHARE) {
            warnings.accept("the input's " + name + ", such as " + Excerpt.of(foreign.get(0))
                    + ", are not those of Universal Dependencies; unless the model learned from such, "
                    + Advice.PREDICT_SYNTAX.words());
        }
    }
}
