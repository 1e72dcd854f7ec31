package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.WordList;

/** The direct speech of a text, as against its titles and scare quotes. Immutable. */
public final class DirectSpeech {
    private static final int SHORTEST_CLAUSE = 7;

    /** The most words that true paragraphs have on average. */
    private static final int LONGEST_PARAGRAPHS = 500;

    private final Parse parse;
    private final List<Quote> quotes = new ArrayList<>();
    private final BitSet spoken = new BitSet();
    private final BitSet marked = new BitSet();

    public DirectSpeech(AnalysedText text) {
        parse = text.parse();
        Incises incises = new Incises(text);
        for (Quote quote : MarkPairing.of(parse)) {
            if (quote.resumes() || isSpeech(quote, text)) {
                quotes.addAll(incises.cut(quote));
            } else {
                marked.set(quote.start(), quote.end());
            }
        }
        quotes.forEach(quote -> spoken.set(quote.start(), quote.end()));
    }

    /** Speech stands apart from its sentence, or is a clause, or says "I" or "you". */
    private boolean isSpeech(Quote quote, AnalysedText text) {
        if (quote.words()
                .positions()
                .noneMatch(word -> parse.text(word).chars().anyMatch(Character::isLetterOrDigit))) {
            return false;
        }
        int before = quote.start() - 1;
        boolean opensClause = parse.sentenceStart(quote.start()) == quote.start()
                || parse.key(before).matches("[,:;.!?—\"'-]+")
                || (text.lexicon()
                                .words()
                                .get(WordList.WordClass.SPEECH, parse.lemma(before))
                                .isListed()
                        && parse.isCapitalised(quote.start() + 1));
        boolean closesClause = parse.tag(quote.end() - 2) == Tag.PUNCT
                || parse.text(quote.end() - 2).endsWith(".")
                || parse.tag(quote.end()) == Tag.PUNCT
                || parse.sentenceEnd(quote.end() - 1) == quote.end();
        boolean lively = quote.words()
                .positions()
                .anyMatch(word -> parse.tag(word) == Tag.PRON
                        && parse.feature(word, "Person").matches("[12]"));
        boolean finite = quote.words()
                .positions()
                .anyMatch(word -> parse.feature(word, "VerbForm").equals("Fin"));
        return (opensClause && closesClause)
                || (finite && (lively || quote.words().size() >= SHORTEST_CLAUSE));
    }

    /** Whether the text shows where its paragraphs begin, as a corpus or a text on one line does not. */
    static boolean hasParagraphs(Parse parse) {
        int breaks = parse.size() == 0 ? 0 : parse.paragraph(parse.size() - 1);
        return breaks > 0 && parse.size() / (breaks + 1) < LONGEST_PARAGRAPHS;
    }

    List<Quote> quotes() {
        return quotes;
    }

    boolean isSpoken(int word) {
        return word >= 0 && spoken.get(word);
    }

    /** Whether the word is the narrator's: not in quotation marks, and not from a speaker whom the input names. */
    public boolean isNarrated(int word) {
        return !spoken.get(word) && !marked.get(word) && parse.speaker(word).isBlank();
    }
}
