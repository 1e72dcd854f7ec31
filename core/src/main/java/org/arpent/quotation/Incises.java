package org.arpent.quotation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.document.Span;
import org.arpent.lexicon.WordList;
import org.arpent.text.AnalysedText;
import org.arpent.text.tree.Parse;
import org.arpent.text.tree.Tag;

/** French leaves the narrator's "dit-il" inside a quotation. This cuts such words out. */
final class Incises {
    private static final Set<String> BEFORE = Set.of(",", "!", "?", "...", "—", ";");
    private static final int LONGEST_LEAD = 3;

    private final AnalysedText text;
    private final Parse parse;

    Incises(AnalysedText text) {
        this.text = text;
        this.parse = text.parse();
    }

    /** Whether a verb has the person and tense of a story. */
    static boolean isNarrative(Parse parse, int verb) {
        String tense = parse.feature(verb, "Tense");
        return parse.feature(verb, "Person").equals("3") && (tense.equals("Past") || tense.equals("Imp"));
    }

    /** The parts of the quotation that are speech. */
    List<Quote> cut(Quote quote) {
        List<Quote> parts = new ArrayList<>();
        int start = quote.start();
        for (int word = start + 2; word < quote.end(); word++) {
            if (BEFORE.contains(parse.key(word - 1)) && opensIncise(word)) {
                parts.add(new Quote(Span.of(start, word), quote.resumes() || !parts.isEmpty()));
                start = end(word, quote.end());
                word = start;
            }
        }
        if (IntStream.range(start, quote.end()).anyMatch(word -> parse.tag(word) != Tag.PUNCT)) {
            parts.add(new Quote(Span.of(start, quote.end()), quote.resumes() || !parts.isEmpty()));
        }
        return parts;
    }

    /** A verb of speech, or any in the simple past, with its subject after it. */
    private boolean opensIncise(int start) {
        if (parse.isCapitalised(start)) {
            return false;
        }
        int verb = start;
        while (verb < start + LONGEST_LEAD && isClitic(verb)) {
            verb++;
        }
        boolean inverted = parse.text(verb + 1).startsWith("-")
                && !parse.feature(verb + 1, "Person").equals("2");
        int main = parse.tag(verb) == Tag.AUX ? verb + (inverted ? 2 : 1) : verb;
        boolean speech = text.lexicon()
                .words()
                .get(WordList.WordClass.SPEECH, parse.lemma(main))
                .isListed();
        boolean past = parse.feature(verb, "Tense").equals("Past")
                && parse.feature(verb, "VerbForm").equals("Fin");
        if (inverted) {
            String subject = parse.key(verb + 1).equals("-") ? parse.key(verb + 2) : parse.key(verb + 1);
            boolean asks = parse.key(parse.sentenceEnd(verb) - 1).equals("?");
            return Set.of("il", "elle", "ils", "elles", "je", "on", "t").contains(subject)
                    && (speech || past || (!asks && main == verb));
        }
        return (speech || past) && isBeforeSubject(verb, main);
    }

    private boolean isBeforeSubject(int verb, int main) {
        Tag next = parse.tag(main + 1);
        boolean subject = parse.isCapitalised(main + 1)
                || next == Tag.DET
                || next == Tag.NOUN
                || (next == Tag.ADV && parse.tag(main + 2) != Tag.PUNCT);
        return subject
                && !parse.feature(verb, "Person").matches("[12]")
                && !parse.feature(verb, "VerbForm").equals("Inf");
    }

    private boolean isClitic(int word) {
        return Set.of("se", "s'", "lui", "leur", "me", "m'", "nous", "l'").contains(parse.key(word));
    }

    /** The next comma after which speech resumes, or else the end of the sentence. */
    private int end(int start, int limit) {
        int end = Math.min(limit, parse.sentenceEnd(start));
        for (int word = start + 1; word < end - 1; word++) {
            boolean pause = Set.of(",", ";", ":").contains(parse.key(word));
            boolean goesOn = parse.key(word).equals(",")
                    && (parse.feature(word + 1, "VerbForm").equals("Part")
                            || Set.of("en", "qui", "avec").contains(parse.key(word + 1)));
            if (pause && !goesOn) {
                return word + 1;
            }
        }
        return end;
    }
}
