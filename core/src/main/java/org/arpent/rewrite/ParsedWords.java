package org.arpent.rewrite;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.prose.Prose;

/** A document's words and trees, by position. A position outside the document holds a blank word. */
final class ParsedWords {
    private static final Word BLANK = Word.of("", 0, 0);
    private static final Set<String> QUOTES = Set.of("\"", "“", "”", "«", "»", "``", "''", "‘");

    /** No word of real prose has more. They are looked through for each pronoun, so a bound keeps time linear. */
    private static final int MOST_DEPENDENTS = 100;

    private final String text;
    private final Prose prose;
    private final List<Word> words;
    private final int[] governors;
    private final int[] firstDependents;
    private final int[] siblings;
    private final int[] sentences;

    /** The number of each word's turn or, in a quotation, -1 minus the position of its opening mark. */
    private final int[] voices;

    private final int[] paragraphs;
    private final String[] speakers;
    private final BitSet questions = new BitSet();
    private final String apostrophe;

    ParsedWords(Document document) {
        text = document.text();
        prose = Prose.of(document);
        words = document.words();
        governors = new int[words.size()];
        sentences = new int[words.size()];
        voices = new int[words.size()];
        paragraphs = new int[words.size()];
        speakers = new String[words.size()];
        int at = 0;
        int paragraph = 0;
        for (Sentence sentence : document.sentences()) {
            int first = at;
            boolean newTurn = first > 0 && !sentence.speaker().equals(speakers[first - 1]);
            paragraph += sentence.startsParagraph() || newTurn ? 1 : 0;
            for (Word word : sentence.words()) {
                governors[at] = word.head() < 0 ? -1 : first + word.head();
                sentences[at] = first;
                paragraphs[at] = paragraph;
                speakers[at++] = sentence.speaker();
            }
            questions.set(first, at, at > first && key(at - 1).contains("?"));
        }
        followSpeech();
        firstDependents = new int[words.size()];
        siblings = new int[words.size()];
        Arrays.fill(firstDependents, -1);
        for (int word = words.size() - 1; word >= 0; word--) {
            if (governors[word] >= 0) {
                siblings[word] = firstDependents[governors[word]];
                firstDependents[governors[word]] = word;
            }
        }
        IntStream characters = prose.plain(0, text.length()).chars();
        apostrophe = characters.map(c -> c == '’' ? 1 : c == '\'' ? -1 : 0).sum() > 0 ? "’" : "'";
    }

    /** Marks the words inside quotation marks, and gives each quotation and each turn a voice of its own. */
    private void followSpeech() {
        int turn = 0;
        int opening = 0;
        boolean open = false;
        for (int word = 0; word < words.size(); word++) {
            String form = words.get(word).form();
            boolean mark = QUOTES.contains(form) || (open && form.equals("’") && isTagged(word, "PUNCT"));
            open = (open && paragraphs[word] == paragraphs[word - 1]) != mark;
            opening = mark ? word : opening;
            turn += opensTurn(word) ? 1 : 0;
            voices[word] = open ? -1 - opening : turn;
        }
    }

    /** A new speaker does, and so do a dash and a label such as "Agent:" at the start of a sentence. */
    private boolean opensTurn(int word) {
        String form = words.get(word).form();
        int place = word - sentences[word];
        return (word > 0 && !speakers[word].equals(speakers[word - 1]))
                || (place == 0 ? form.equals("—") || form.equals("–") : place <= 3 && form.equals(":"));
    }

    int size() {
        return words.size();
    }

    /** A number that the words of one paragraph, or of one turn, share. */
    int paragraph(int word) {
        return paragraphs[word];
    }

    /** The speaker that the input names, or the empty string. */
    String speaker(int word) {
        return speakers[word];
    }

    boolean isQuoted(int word) {
        return voices[word] < 0;
    }

    /** For a word in a quotation that a verb introduces, as in {@code Ann wrote, "…"}, the verb's subject; else -1. */
    int quotedSpeaker(int word) {
        int mark = -1 - voices[word];
        return isQuoted(word) && key(mark - 1).matches("[,:]") && isTagged(mark - 2, "VERB")
                ? dependents(mark - 2, "nsubj").findFirst().orElse(-1)
                : -1;
    }

    boolean isInQuestion(int word) {
        return questions.get(word);
    }

    /** Whether an offset is where the sentence of this word begins. */
    boolean opensSentence(int offset, int word) {
        return get(sentences[word]).start() == offset;
    }

    /** Whether a word is the 's of "Lea's", or the apostrophe of "boys'". */
    boolean isGenitiveMark(int word) {
        return isTagged(word, "PART") && key(word).startsWith("'");
    }

    String text() {
        return text;
    }

    Prose prose() {
        return prose;
    }

    /** The one that the text mostly uses: straight or curly. */
    String apostrophe() {
        return apostrophe;
    }

    Word get(int word) {
        return has(word) ? words.get(word) : BLANK;
    }

    /** A word as the lists spell it: in lower case, with a straight apostrophe. */
    String key(int word) {
        return get(word).form().toLowerCase(Locale.ROOT).replace('’', '\'');
    }

    boolean isTagged(int word, String... tags) {
        return Arrays.asList(tags).contains(get(word).upos());
    }

    /** Whether a word has one of these relations, or a subtype of one. */
    boolean is(int word, String... relations) {
        String own = get(word).deprel();
        return Arrays.stream(relations).anyMatch(relation -> own.equals(relation) || own.startsWith(relation + ":"));
    }

    /** The position of a word's head, or -1. */
    int governor(int word) {
        return has(word) ? governors[word] : -1;
    }

    IntStream dependents(int word) {
        return IntStream.iterate(has(word) ? firstDependents[word] : -1, next -> next >= 0, next -> siblings[next])
                .limit(MOST_DEPENDENTS);
    }

    IntStream dependents(int word, String... relations) {
        return dependents(word).filter(dependent -> is(dependent, relations));
    }

    boolean governs(int word, String... relations) {
        return dependents(word, relations).findAny().isPresent();
    }

    boolean inOneSentence(int one, int other) {
        return has(one) && has(other) && sentences[one] == sentences[other];
    }

    /** Whether two words lie in one quotation, or in one turn and outside its quotations. */
    boolean haveSameSpeaker(int one, int other) {
        return voices[one] == voices[other];
    }

    /** Whether a word follows the one before it with no space. */
    boolean isJoined(int word) {
        return has(word)
                && word > 0
                && (get(word - 1).end() >= get(word).start()
                        || !prose.hasSpaceBefore(get(word).start()));
    }

    /** Whether a word's letters are also those of the word before it, as with "le" in "du". */
    boolean isFused(int word) {
        return has(word) && word > 0 && get(word - 1).end() > get(word).start();
    }

    /** The text from the start of one word to the end of another, without its markup. */
    String between(int first, int last) {
        return prose.plain(get(first).start(), get(last).end());
    }

    Change change(int first, int last, String replacement) {
        return new Change(get(first).start(), get(last).end(), replacement);
    }

    private boolean has(int word) {
        return word >= 0 && word < words.size();
    }
}
