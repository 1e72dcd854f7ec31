package org.arpent.analysis;

import java.util.Arrays;
import java.util.Objects;
import org.arpent.analysis.encoder.EncodedText;
import org.arpent.analysis.quotation.Quotations;
import org.arpent.analysis.quotation.SpeechWords;
import org.arpent.analysis.quotation.Voices;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Document;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.language.WordList.WordClass;
import org.arpent.learn.FeatureIndex;
import org.arpent.learn.Hash;
import org.jspecify.annotations.Nullable;

/** A parsed document as read with a lexicon: what each word means, who says it, and how often it recurs. */
public final class AnalysedText {
    private static final int[] NO_SENSE = {};
    private static final int LONGEST_COMPOUND = 3;
    // Repetitions are counted this far to either side, so that a book looks like the short texts of a corpus.
    private static final int HORIZON = 1000;

    private final Parse parse;
    private final Lexicon lexicon;
    private final Language language;
    private final @Nullable EncodedText encoded;
    private final Quotations quotations;
    private final Voices voices;
    private final Likeness likeness;
    private final int[][] senses;
    private final int[] supersenses;
    private final int[] previous;
    private final int[] next;

    /** A text that no encoder reads. */
    public AnalysedText(Document document, Language language, Lexicon lexicon) {
        this(document, language, lexicon, null);
    }

    public AnalysedText(Document document, Language language, Lexicon lexicon, @Nullable EncodedText encoded) {
        this.encoded = encoded;
        this.language = language;
        this.parse = new Parse(Stemming.apply(document, lexicon.endings()));
        likeness = new Likeness(parse, lexicon.clusters());
        this.lexicon = lexicon;
        quotations = new Quotations(parse, new SpeechWords(language));
        voices = new Voices(parse, quotations);
        int size = parse.size();
        senses = new int[size][];
        supersenses = new int[size];
        previous = new int[size];
        next = new int[size];
        Arrays.fill(next, -1);
        FeatureIndex lemmas = new FeatureIndex();
        int[] latest = new int[size];
        Arrays.fill(latest, -1);
        for (int word = 0; word < size; word++) {
            Tag tag = parse.tag(word);
            senses[word] = tag == Tag.NOUN || tag == Tag.PROPN ? lookUp(word) : NO_SENSE;
            supersenses[word] = senses[word].length > 0
                    ? lexicon.taxonomy().supersense(senses[word][0])
                    : tag == Tag.VERB ? lexicon.verbs().first(parse.lemma(word)) : -1;
            int lemma = lemmas.add(parse.lemma(word));
            previous[word] = latest[lemma];
            if (latest[lemma] >= 0) {
                next[latest[lemma]] = word;
            }
            latest[lemma] = word;
        }
    }

    /** The senses of the longest listed compound that the word heads, such as "New York". */
    private int[] lookUp(int word) {
        int start = word;
        int end = word + 1;
        while (word - start < LONGEST_COMPOUND - 1 && isPartOfCompound(start - 1, word)) {
            start--;
        }
        while (end - word < LONGEST_COMPOUND && parse.relation(end) == Relation.FLAT && isPartOfCompound(end, word)) {
            end++;
        }
        for (; start <= word && end - start > 1; start++) {
            StringBuilder compound = new StringBuilder(parse.key(start));
            for (int part = start + 1; part < end; part++) {
                compound.append(' ').append(parse.key(part));
            }
            int[] found = lexicon.senses(Hash.of(compound));
            if (found.length > 0) {
                return found;
            }
        }
        return end > word + 1 ? NO_SENSE : lexicon.senses(parse.lemma(word));
    }

    private boolean isPartOfCompound(int word, int head) {
        return parse.tag(word).isContent()
                && parse.tag(word) != Tag.NONE
                && parse.tree().head(word) == head;
    }

    public Parse parse() {
        return parse;
    }

    public Lexicon lexicon() {
        return lexicon;
    }

    /** The encoder's output, for a model that has one. Each reading computes it again, or takes it from disk. */
    public EncodedText encoded() {
        return Objects.requireNonNull(encoded, "the text has no encoder");
    }

    /** That of the model, which the text is taken to be in. */
    public Language language() {
        return language;
    }

    public Likeness likeness() {
        return likeness;
    }

    /**
     * Whether the word may be a pronoun that the tagger took for a conjunction ("que") or an article ("le"). Only models
     * with clusters have learned to ask.
     */
    public boolean mayBePronoun(int word) {
        Tag tag = parse.tag(word);
        return likeness.isAvailable()
                && (tag == Tag.SCONJ
                        || (tag == Tag.DET
                                && lexicon.words()
                                        .get(WordClass.PRONOUN, parse.form(word))
                                        .isListed()));
    }

    /** What tells a word of a name from others: its form or, in a model that cuts off suffixes, its stem. */
    public int nameWord(int word) {
        return lexicon.endings().isEmpty() ? parse.form(word) : parse.lemma(word);
    }

    public Quotations quotations() {
        return quotations;
    }

    public Voices.Voice voice(int word) {
        return voices.of(word);
    }

    /** A noun's synsets, the commonest first. Callers must not change the array. */
    public int[] senses(int word) {
        return senses[word];
    }

    /** The lexicographer file of a noun or a verb, or -1. */
    public int supersense(int word) {
        return word < 0 ? -1 : supersenses[word];
    }

    /** A noun's WordNet class of at least so many members, or -1. */
    public int wordClass(int word, int members) {
        return senses[word].length == 0 ? -1 : lexicon.taxonomy().classOf(senses[word][0], members);
    }

    /** The last word before it with the same lemma, or -1. */
    public int previousUse(int word) {
        return previous[word];
    }

    /** How often the word's lemma occurs shortly before it, up to 4. */
    public int usesBefore(int word) {
        return uses(word, previous);
    }

    /** How often the word's lemma occurs shortly after it, up to 4. */
    public int usesAfter(int word) {
        return uses(word, next);
    }

    private static int uses(int word, int[] neighbours) {
        int count = 0;
        for (int at = neighbours[word]; at >= 0 && count < 4 && Math.abs(at - word) < HORIZON; at = neighbours[at]) {
            count++;
        }
        return count;
    }
}
