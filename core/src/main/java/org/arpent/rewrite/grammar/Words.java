package org.arpent.rewrite.grammar;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.quotation.Voices.Voice;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Word;
import org.arpent.format.prose.Prose;
import org.arpent.language.WordList;
import org.arpent.resolution.Analysis;

/**
 * The questions that grammar asks of the resolver's analysis, by the position of a word and with offsets into the source. A
 * position outside the document holds a blank word.
 */
public final class Words {
    private static final Word BLANK = Word.of("", 0, 0);

    /** No word of real prose has more. They are looked through for each pronoun, so a bound keeps time linear. */
    private static final int MOST_DEPENDENTS = 100;

    private final String text;
    private final Prose prose;
    private final List<Word> words;
    private final AnalysedText analysed;
    private final Parse parse;
    private final WordList lists;
    private final String apostrophe;

    public Words(Analysis analysis) {
        text = analysis.document().text();
        prose = analysis.prose();
        words = analysis.document().words();
        analysed = analysis.text();
        parse = analysed.parse();
        lists = analysed.language().words("rewriting");
        IntStream characters = prose.plain(0, text.length()).chars();
        apostrophe = characters.map(c -> c == '’' ? 1 : c == '\'' ? -1 : 0).sum() > 0 ? "’" : "'";
    }

    /** The language's {@code rewriting.txt}. The English one explains the lists that both languages have. */
    public WordList lists() {
        return lists;
    }

    public boolean isIn(String list, int word) {
        return lists.has(list, parse.form(word));
    }

    /** Whether a word may be a noun, as far as the model's dictionary knows. It lacks accented loans, such as "café". */
    public boolean isKnownNoun(int word) {
        return analysed.senses(word).length > 0
                || parse.isCapitalised(word)
                || parse.key(word).matches(".*[^\\p{ASCII}].*");
    }

    /** The speaker that the input names, or the empty string. */
    public String speaker(int word) {
        return parse.speaker(word);
    }

    /** Whether a word is someone's own, in quotation marks or a block quotation, and so must stay as it was said. */
    public boolean isQuoted(int word) {
        return analysed.quotations().isQuoted(word) || prose.isQuoted(get(word).start());
    }

    /** Whether two words lie in one quotation, or in one turn and outside its quotations. */
    public boolean haveSameSpeaker(int one, int other) {
        Voice first = analysed.voice(one);
        Voice second = analysed.voice(other);
        return first.quoted() == second.quoted() && first.turn() == second.turn();
    }

    public boolean isInQuestion(int word) {
        return key(parse.sentenceEnd(word) - 1).contains("?");
    }

    /** Whether an offset is where the sentence of this word begins. */
    public boolean opensSentence(int offset, int word) {
        return get(parse.sentenceStart(word)).start() == offset;
    }

    /** Whether a word is the 's of "Lea's", or the apostrophe of "boys'". */
    public boolean isGenitiveMark(int word) {
        return isTagged(word, "PART") && key(word).startsWith("'");
    }

    public String text() {
        return text;
    }

    public Prose prose() {
        return prose;
    }

    /** The one that the text mostly uses: straight or curly. */
    public String apostrophe() {
        return apostrophe;
    }

    public Word get(int word) {
        return has(word) ? words.get(word) : BLANK;
    }

    /** A word as the lists spell it: in lower case, with a straight apostrophe. */
    public String key(int word) {
        return parse.key(word);
    }

    public boolean isTagged(int word, String... tags) {
        return Arrays.asList(tags).contains(get(word).upos());
    }

    /** Whether a word has one of these relations, or a subtype of one. */
    public boolean is(int word, String... relations) {
        String own = get(word).deprel();
        return Arrays.stream(relations).anyMatch(relation -> own.equals(relation) || own.startsWith(relation + ":"));
    }

    /** The position of a word's head, or -1. */
    public int governor(int word) {
        return parse.tree().head(word);
    }

    public IntStream dependents(int word) {
        return Arrays.stream(parse.tree().children(has(word) ? word : -1)).limit(MOST_DEPENDENTS);
    }

    public IntStream dependents(int word, String... relations) {
        return dependents(word).filter(dependent -> is(dependent, relations));
    }

    public boolean governs(int word, String... relations) {
        return dependents(word, relations).findAny().isPresent();
    }

    /** A predicate and those that share its subject: "able" and "delete" in "they are able to delete". */
    public IntStream withComplements(int predicate) {
        return IntStream.iterate(
                        predicate,
                        this::has,
                        word -> dependents(word, "xcomp").findFirst().orElse(-1))
                .limit(MOST_DEPENDENTS);
    }

    public boolean inOneSentence(int one, int other) {
        return has(one) && has(other) && parse.sentence(one) == parse.sentence(other);
    }

    /** Whether a word follows the one before it with no space. */
    public boolean isJoined(int word) {
        return has(word)
                && word > 0
                && (get(word - 1).end() >= get(word).start()
                        || !prose.hasSpaceBefore(get(word).start()));
    }

    /** Whether a word's letters are also those of the word before it, as with "le" in "du". */
    public boolean isFused(int word) {
        return parse.continuesToken(word);
    }

    /** The text from the start of one word to the end of another, without its markup. */
    public String between(int first, int last) {
        return prose.plain(get(first).start(), get(last).end());
    }

    public Change change(int first, int last, String replacement) {
        return new Change(get(first).start(), get(last).end(), replacement);
    }

    private boolean has(int word) {
        return word >= 0 && word < words.size();
    }
}
