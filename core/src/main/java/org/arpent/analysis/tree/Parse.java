package org.arpent.analysis.tree;

import java.util.Arrays;
import java.util.List;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.learn.Hash;

/**
 * All that features may read of a document, in flat arrays over word positions. Forms and lemmas are the {@link Hash}
 * of their {@link org.arpent.language.Lexicon#key}. A position outside the document reads as a blank word. Immutable.
 */
public final class Parse {
    private final Word[] words;
    private final Spelling[] spellings;
    private final int[] forms;
    private final int[] lemmas;
    private final int[] deprels;
    private final Tag[] tags;
    private final Relation[] relations;
    private final String source;
    private final int[] sentences;
    private final int[] sentenceStarts;
    private final int[] paragraphs;
    private final String[] speakers;
    private final Tree tree;
    private final FirstChildren firstChildren;

    public Parse(Document document) {
        source = document.text();
        words = document.words().toArray(Word[]::new);
        int size = words.length;
        spellings = new Spelling[size];
        forms = new int[size];
        lemmas = new int[size];
        deprels = new int[size];
        tags = new Tag[size];
        relations = new Relation[size];
        sentences = new int[size];
        int count = document.sentences().size();
        sentenceStarts = new int[count + 1];
        paragraphs = new int[count];
        speakers = new String[count];
        int[] heads = new int[size];
        for (int s = 0; s < count; s++) {
            Sentence sentence = document.sentences().get(s);
            int start = sentenceStarts[s];
            sentenceStarts[s + 1] = start + sentence.words().size();
            paragraphs[s] = s == 0 ? 0 : paragraphs[s - 1] + (sentence.startsParagraph() ? 1 : 0);
            speakers[s] = sentence.speaker();
            Arrays.fill(sentences, start, sentenceStarts[s + 1], s);
            for (int at = start; at < sentenceStarts[s + 1]; at++) {
                Word word = words[at].empty() ? attached(words[at], sentence.words()) : words[at];
                heads[at] = word.head() < 0 || word.head() >= sentence.words().size() ? -1 : start + word.head();
                describe(at, word);
            }
        }
        for (int word = 0; word < size; word++) {
            if (isPictograph(word)) {
                setAside(word, heads);
            }
        }
        tree = new Tree(heads);
        firstChildren = new FirstChildren(tree, relations);
    }

    private void describe(int at, Word word) {
        tags[at] = Tag.of(word.upos());
        Spelling spelling = Spelling.of(word.form());
        // A clitic keeps its hyphen in some treebanks: dit -il.
        spellings[at] = tags[at] == Tag.PRON && spelling.key().startsWith("-")
                ? Spelling.of(word.form(), spelling.key().replaceFirst("^(-t)?-", ""))
                : spelling;
        forms[at] = spellings[at].hash();
        lemmas[at] =
                word.lemma().isEmpty() ? forms[at] : Spelling.of(word.lemma()).hash();
        deprels[at] = Hash.of(word.deprel());
        relations[at] = Relation.of(word.deprel());
    }

    private Spelling spelling(int word) {
        return holds(word) ? spellings[word] : Spelling.BLANK;
    }

    /** Whether the word is an emoji or a like symbol, which belongs to no phrase. */
    public boolean isPictograph(int word) {
        return spelling(word).pictograph();
    }

    /** Treebanks have few emoji, so a parser may take one for a name. Its place goes to the next word, if it governs that. */
    private void setAside(int word, int[] heads) {
        int heir = word + 1;
        if (heir < heads.length && heads[heir] == word) {
            heads[heir] = heads[word];
            heads[word] = heir;
            relations[heir] = relations[word];
            deprels[heir] = deprels[word];
        }
        tags[word] = Tag.PUNCT;
        relations[word] = Relation.PUNCT;
        deprels[word] = Hash.of("punct");
    }

    /** An empty node under its first enhanced dependency, such as {@code 23:nsubj}. */
    private static Word attached(Word node, List<Word> sentence) {
        String[] dependency = node.deps().split("\\|", -1)[0].split(":", 2);
        if (node.head() >= 0 || dependency.length < 2 || !dependency[0].matches("\\d{1,9}")) {
            return node;
        }
        int id = Integer.parseInt(dependency[0]);
        for (int i = 0, seen = 0; i < sentence.size(); i++) {
            if (!sentence.get(i).empty() && ++seen == id) {
                return node.withDependency(i, dependency[1]);
            }
        }
        return node;
    }

    public int size() {
        return words.length;
    }

    public Tree tree() {
        return tree;
    }

    private boolean holds(int word) {
        return word >= 0 && word < words.length;
    }

    /** The form as written. */
    public String text(int word) {
        return holds(word) ? words[word].form() : "";
    }

    /** The word as the text has it: "du" for both "de" and "le". */
    public String token(int word) {
        return continuesToken(word) || continuesToken(word + 1)
                ? source.substring(words[word].start(), words[word].end())
                : text(word);
    }

    /** Whether the word shares its letters with the one before, as the "le" of "du" does. */
    public boolean continuesToken(int word) {
        return word > 0 && holds(word) && words[word].start() < words[word - 1].end() && !words[word].empty();
    }

    public String key(int word) {
        return spelling(word).key();
    }

    /** The hash of the last three characters of its key. */
    public int ending(int word) {
        return spelling(word).ending();
    }

    /** Which of capitals, small letters and digits the word has, and whether it opens its sentence. */
    public int shape(int word) {
        return spelling(word).shape() | (holds(word) && sentenceStart(word) == word ? 16 : 0);
    }

    public int form(int word) {
        return holds(word) ? forms[word] : 0;
    }

    public int lemma(int word) {
        return holds(word) ? lemmas[word] : 0;
    }

    public Tag tag(int word) {
        return holds(word) ? tags[word] : Tag.NONE;
    }

    public Relation relation(int word) {
        return holds(word) ? relations[word] : Relation.OTHER;
    }

    /** The hash of the relation with its subtype. */
    public int deprel(int word) {
        return holds(word) ? deprels[word] : 0;
    }

    /** The value of a morphological feature, or the empty string. */
    public String feature(int word, String key) {
        return holds(word) ? words[word].feature(key) : "";
    }

    /** The hash of all the word's morphological features. */
    public int morphology(int word) {
        return holds(word) ? words[word].feats().hashCode() : 0;
    }

    /** The named-entity label that the input gave the word, without its BIO prefix, or the empty string. */
    public String nameLabel(int word) {
        String tag = words[word].name();
        return tag.length() > 2 && tag.charAt(1) == '-' ? tag.substring(2) : "";
    }

    public boolean isEmptyNode(int word) {
        return holds(word) && words[word].empty();
    }

    public boolean isCapitalised(int word) {
        return spelling(word).capitalised();
    }

    /** Whether white space or the document's edge separates the word from the one before. */
    public boolean followsSpace(int word) {
        return !holds(word) || word == 0 || words[word - 1].end() < words[word].start();
    }

    public int sentence(int word) {
        return sentences[word];
    }

    public int sentenceStart(int word) {
        return sentenceStarts[sentences[word]];
    }

    public int sentenceEnd(int word) {
        return sentenceStarts[sentences[word] + 1];
    }

    public int paragraph(int word) {
        return paragraphs[sentences[word]];
    }

    /** The speaker that the input names for the word's sentence, or the empty string. */
    public String speaker(int word) {
        return speakers[sentences[word]];
    }

    /** The word's first dependent in this relation, or -1. */
    public int child(int word, Relation relation) {
        return firstChildren.of(word, relation);
    }

    /**
     * The word that governs a span. A wrong parse leaves several words with their governor outside; of those, a
     * nominal is preferred, then the one whose subtree fills most of the span.
     */
    public int headOf(Span span) {
        int best = span.start();
        int bestRank = -1;
        for (int word = span.start(); word < span.end(); word++) {
            if (span.contains(word) && !span.contains(tree.head(word))) {
                int filled = Math.min(tree.end(word), span.end()) - Math.max(tree.start(word), span.start());
                int weight = tags[word].isNominal() ? 4 : tags[word].isContent() ? 1 : 0;
                int rank = tags[word] == Tag.PUNCT ? 0 : 1 + weight * (filled + 2);
                if (rank > bestRank || (rank == bestRank && tags[word] == Tag.NONE)) {
                    best = word;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    /** Whether the span holds a further conjunct of its head. */
    public boolean isCoordination(Span span, int head) {
        int conjunct = child(head, Relation.CONJ);
        return conjunct >= 0 && span.contains(conjunct);
    }
}
