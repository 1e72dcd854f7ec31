package org.arpent.analysis.quotation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.SpeechWords.Use;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;

/**
 * The quotations of a text. {@link MarkPairing} finds the outermost quoted stretches. Those that are direct speech, and
 * no title or scare quote, then lose the narrator's words that {@link Incises} finds inside them. Immutable.
 */
public final class Quotations {
    private static final int SHORTEST_CLAUSE = 7;
    /** How far before a quotation, and after it, the subject of its verb is sought. */
    private static final int LONGEST_LEAD = 15;

    private static final int LONGEST_TAG = 3;

    private final Parse parse;
    private final SpeechWords words;
    private final List<Quote> speech = new ArrayList<>();
    private final List<Span> stretches = new ArrayList<>();
    private final BitSet spoken = new BitSet();
    private final BitSet quoted = new BitSet();

    public Quotations(Parse parse, SpeechWords words) {
        this.parse = parse;
        this.words = words;
        Incises incises = new Incises(parse, words);
        for (Quote quote : MarkPairing.of(parse, words)) {
            if (quote.resumes() || ((isTagged(quote) || (isSpeech(quote) && !isTitle(quote))) && !isSign(quote))) {
                for (Quote part : incises.cut(quote)) {
                    speech.add(part);
                    stretches.add(part.words());
                }
            } else {
                stretches.add(quote.words());
            }
        }
        speech.forEach(quote -> spoken.set(quote.start(), quote.end()));
        stretches.forEach(stretch -> quoted.set(stretch.start(), stretch.end()));
    }

    /** Whether "said Ann" or "I began" follows. The verb of {@code "Jaws" tells of a shark} has no subject of its own. */
    private boolean isTagged(Quote quote) {
        int next = quote.end();
        return parse.isCapitalised(quote.start() + 1)
                && ((words.isSpeechVerb(parse, next)
                                && parse.tag(next + 1) == Tag.PROPN
                                && parse.tag(next - 2) == Tag.PUNCT)
                        || (parse.sentenceStart(quote.start()) == quote.start()
                                && parse.tag(next) == Tag.PRON
                                && words.isSpeechVerb(parse, next + 1)));
    }

    /** Speech stands apart from its sentence, or is a clause, or says "I" or "you". */
    private boolean isSpeech(Quote quote) {
        if (!Incises.hasWords(parse, quote.start(), quote.end())) {
            return false;
        }
        int before = quote.start() - 1;
        boolean opensClause = parse.sentenceStart(quote.start()) == quote.start()
                || parse.key(before).matches("[,:;.!?—\"'-]+")
                || (words.isSpeechVerb(parse, before) && parse.isCapitalised(quote.start() + 1));
        boolean closesClause = parse.tag(quote.end() - 2) == Tag.PUNCT
                || parse.text(quote.end() - 2).endsWith(".")
                || parse.tag(quote.end()) == Tag.PUNCT
                || parse.sentenceEnd(quote.end() - 1) == quote.end();
        boolean lively = quote.words()
                .positions()
                .anyMatch(word -> parse.tag(word) == Tag.PRON
                        && parse.feature(word, "Person").matches("[12]"));
        boolean finite = Incises.firstFinite(parse, quote.start(), quote.end()) >= 0;
        return (opensClause && closesClause)
                || (finite && (lively || quote.words().size() >= SHORTEST_CLAUSE));
    }

    /** A title runs on from its sentence, and has a capital on each of its main words: chose "Can You Forgive Her?" */
    private boolean isTitle(Quote quote) {
        int[] main = quote.words()
                .positions()
                .filter(word -> parse.tag(word).isContent() || parse.isCapitalised(word))
                .toArray();
        int before = quote.start() - 1;
        return parse.sentenceStart(quote.start()) <= before
                && parse.tag(before) != Tag.PUNCT
                && main.length > (words.isSpeechVerb(parse, before) ? 2 : 0)
                && IntStream.of(main).allMatch(parse::isCapitalised);
    }

    /** Whether what bears the words is the subject of the clause beside them: The sign said "Closed". */
    private boolean isSign(Quote quote) {
        int start = parse.sentenceStart(Math.max(
                0, quote.start() - (parse.key(quote.start() - 1).equals(":") ? 1 : 0)));
        int end = Math.min(parse.sentenceEnd(quote.end() - 1), quote.end() + LONGEST_TAG);
        for (int word = quote.start() - 1; word >= Math.max(start, quote.start() - LONGEST_LEAD); word--) {
            if (parse.relation(word) == Relation.NSUBJ) {
                return words.has(Use.WRITING, parse.key(word));
            }
        }
        return parse.tag(quote.end()) != Tag.PRON
                && IntStream.range(quote.end(), end).anyMatch(word -> words.has(Use.WRITING, parse.key(word)));
    }

    /** The direct speech, in order. */
    public List<Quote> speech() {
        return Collections.unmodifiableList(speech);
    }

    /** All that is quoted, in order: direct speech, titles, signs and scare quotes. */
    public List<Span> stretches() {
        return Collections.unmodifiableList(stretches);
    }

    /** Whether the word is in direct speech. A position outside the text is not. */
    public boolean isSpoken(int word) {
        return word >= 0 && spoken.get(word);
    }

    /** Whether the word is in one of the {@link #stretches}. A position outside the text is not. */
    public boolean isQuoted(int word) {
        return word >= 0 && quoted.get(word);
    }

    /** Whether the word is the narrator's: not quoted, and not from a speaker whom the input names. */
    public boolean isNarrated(int word) {
        return !quoted.get(word) && parse.speaker(word).isBlank();
    }

    /** Whether the text shows where its paragraphs begin, as a corpus or a text on one line does not. */
    public boolean hasParagraphs() {
        return MarkPairing.hasParagraphs(parse);
    }

    /** The words by which the quotations were found. */
    public SpeechWords words() {
        return words;
    }
}
