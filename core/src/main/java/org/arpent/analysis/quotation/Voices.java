package org.arpent.analysis.quotation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;

/** Who says each word: the speaker that the input names, or the person to whom a quotation is attributed. */
public final class Voices {
    private static final int REACH = 12;

    private final Voice[] voices;

    /**
     * One turn of speech.
     *
     * @param turn counts the turns; quoted ones and the others are counted apart
     * @param speaker the number of the named speaker, from 1; 0 when the input names none
     * @param addressee the number of the named speaker who held the turn before, or else the turn after; or 0
     * @param source for a quotation, the position of the word that names who says it, or -1
     * @param previousSource the same for the quotation before
     */
    public record Voice(boolean quoted, int turn, int speaker, int addressee, int source, int previousSource) {}

    public Voices(Parse parse, Quotations quotations) {
        voices = new Voice[parse.size()];
        followSpeakers(parse);
        List<List<Span>> turns = turnsOf(parse, quotations);
        int previousSource = -1;
        for (int t = 0; t < turns.size(); t++) {
            List<Span> turn = turns.get(t);
            int source = source(parse, turn, quotations);
            Voice outer = voices[turn.get(0).start()];
            Voice voice = new Voice(true, t, outer.speaker(), outer.addressee(), source, previousSource);
            previousSource = source;
            turn.forEach(span -> Arrays.fill(voices, span.start(), span.end(), voice));
        }
    }

    public Voice of(int word) {
        return voices[word];
    }

    private void followSpeakers(Parse parse) {
        Map<String, Integer> numbers = new HashMap<>(Map.of("", 0));
        List<Integer> starts = new ArrayList<>();
        for (int word = 0; word < parse.size(); word = parse.sentenceEnd(word)) {
            numbers.putIfAbsent(parse.speaker(word), numbers.size());
            if (word == 0 || !parse.speaker(word).equals(parse.speaker(word - 1))) {
                starts.add(word);
            }
        }
        for (int t = 0; t < starts.size(); t++) {
            int start = starts.get(t);
            int end = t + 1 < starts.size() ? starts.get(t + 1) : parse.size();
            int before = t > 0 ? numbers.getOrDefault(parse.speaker(start - 1), 0) : 0;
            int after = end < parse.size() ? numbers.getOrDefault(parse.speaker(end), 0) : 0;
            int speaker = numbers.getOrDefault(parse.speaker(start), 0);
            Arrays.fill(voices, start, end, new Voice(false, t, speaker, before > 0 ? before : after, -1, -1));
        }
    }

    /** Groups quotations that only a little narration parts, as in "Come," she said, "and see." */
    private static List<List<Span>> turnsOf(Parse parse, Quotations found) {
        List<Span> quotations = found.stretches();
        List<List<Span>> turns = new ArrayList<>();
        boolean paragraphs = found.hasParagraphs();
        for (int i = 0; i < quotations.size(); i++) {
            Span quotation = quotations.get(i);
            int last = i == 0 ? -1 : quotations.get(i - 1).end() - 1;
            int sentences = i == 0 ? 0 : parse.sentence(quotation.start()) - parse.sentence(last);
            boolean continues = i > 0
                    && quotation.start() > last + 1
                    && parse.paragraph(last) == parse.paragraph(quotation.start())
                    && sentences <= (paragraphs ? 2 : parse.key(last - 1).equals(",") ? 1 : 0);
            if (!continues) {
                turns.add(new ArrayList<>());
            }
            turns.get(turns.size() - 1).add(quotation);
        }
        return turns;
    }

    /** The subject of the verb of speech nearest to the turn; failing that, of the clause that the turn adjoins. */
    private static int source(Parse parse, List<Span> turn, Quotations quotations) {
        int best = -1;
        int bestCost = Integer.MAX_VALUE;
        for (Span span : turn) {
            int to = Math.min(parse.size(), span.end() + REACH);
            for (int verb = Math.max(0, span.start() - 2 * REACH); verb < to; verb++) {
                if (parse.tag(verb) != Tag.VERB) {
                    continue;
                }
                boolean speech = quotations.words().isSpeechVerb(parse, verb);
                int subject = subject(parse, verb, speech);
                int edge = verb < span.start() ? span.start() : span.end() - 1;
                if (subject < 0 || quotations.isQuoted(verb) || parse.paragraph(verb) != parse.paragraph(edge)) {
                    continue;
                }
                int sentences = Math.abs(parse.sentence(verb) - parse.sentence(edge));
                int cost = Math.abs(verb - edge) + (speech ? 0 : 40) + 30 * sentences;
                if (sentences <= 1 && cost < bestCost && (speech || span.size() > 5)) {
                    best = subject;
                    bestCost = cost;
                }
            }
        }
        return best;
    }

    private static int subject(Parse parse, int verb, boolean speech) {
        int subject = parse.child(verb, Relation.NSUBJ);
        if (subject >= 0 || !speech) {
            return subject;
        }
        // Parsers often take the inverted subject of "said Ann" for an object.
        int object = parse.child(verb, Relation.OBJ);
        if (object > verb && parse.tag(verb - 1) == Tag.PUNCT) {
            return object;
        }
        return parse.child(parse.tree().head(verb), Relation.NSUBJ);
    }
}
