package org.arpent.analysis.quotation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.SpeechWords.Custom;
import org.arpent.analysis.quotation.SpeechWords.Use;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;

/**
 * Cuts the incises out of a quotation. An incise is a speech tag that no mark sets off: French leaves "dit-il" inside
 * any quotation, and English leaves "she said" inside one that a dash opens.
 */
final class Incises {
    private static final Set<String> BEFORE = Set.of(",", "!", "?", "...", "....", "—", "–", ";");
    private static final Set<String> PAUSES = Set.of(",", ";", ":");
    private static final Set<String> SPOKEN_SIGNS = Set.of("!", "?", "»", "\"");
    private static final Pattern DASH = Pattern.compile("[-—–―]");
    private static final int LONGEST_LEAD = 3;
    /** How far back a verb in the simple past shows that the speaker is telling a story. */
    private static final int LONGEST_STORY = 200;

    private final Parse parse;
    private final SpeechWords words;

    Incises(Parse parse, SpeechWords words) {
        this.parse = parse;
        this.words = words;
    }

    /** Whether the first finite verb of some words has the person and tense of a story. */
    static boolean isNarration(Parse parse, int start, int end) {
        int verb = firstFinite(parse, start, end);
        return parse.feature(verb, "Person").equals("3")
                && parse.feature(verb, "Tense").matches("Past|Imp");
    }

    /** The first finite verb of some words, or -1. */
    static int firstFinite(Parse parse, int start, int end) {
        return IntStream.range(start, end)
                .filter(word -> parse.feature(word, "VerbForm").equals("Fin"))
                .findFirst()
                .orElse(-1);
    }

    /** The parts of the quotation that are speech. */
    List<Quote> cut(Quote quote) {
        boolean dashed = DASH.matcher(parse.key(quote.start())).lookingAt();
        if (!words.follows(Custom.TAGS_WITHIN_MARKS) && !dashed) {
            return List.of(quote);
        }
        List<Quote> parts = new ArrayList<>();
        int start = quote.start();
        for (int word = start + 1; word < quote.end(); word++) {
            if (BEFORE.contains(parse.key(word - 1))
                    && hasWords(parse, start, word)
                    && opensIncise(quote.start(), word)) {
                parts.add(new Quote(Span.of(start, word), quote.resumes() || !parts.isEmpty()));
                start = end(start, word, quote.end());
                start = dashed ? afterStory(start, quote.end()) : start;
                word = start;
            }
        }
        int end = dashed ? beforeStory(start, quote.end()) : quote.end();
        if (hasWords(parse, start, end)) {
            parts.add(new Quote(Span.of(start, end), quote.resumes() || !parts.isEmpty()));
        }
        return parts;
    }

    /** No mark ends speech after a dash, so this passes over the narration after a tag: "dit Paul. Il sortit." */
    private int afterStory(int start, int limit) {
        int at = start;
        while (at < limit && parse.sentenceStart(at) == at && isStory(at, Math.min(limit, parse.sentenceEnd(at)))) {
            at = Math.min(limit, parse.sentenceEnd(at));
        }
        return at;
    }

    /** Where the narration that ends a line of dialogue begins: "— Adieu ! Et il sortit." */
    private int beforeStory(int start, int limit) {
        int story = limit;
        for (int end = limit; end > start && parse.sentenceStart(end - 1) > start; ) {
            int sentence = parse.sentenceStart(end - 1);
            if (isLively(sentence, end)) {
                break;
            }
            story = isStory(sentence, end) ? sentence : story;
            end = sentence;
        }
        // Whoever has already spoken in that tense is telling the story.
        return IntStream.range(start, story).anyMatch(this::isSimplePast) ? limit : story;
    }

    /** Whether a sentence begins in a tense that only narrators use, and has no sign of speech. */
    private boolean isStory(int start, int end) {
        return words.follows(Custom.UNSPOKEN_PAST)
                && isSimplePast(firstFinite(parse, start, end))
                && isNarration(parse, start, end)
                && !isLively(start, end);
    }

    /** Whether the words ask, exclaim, end a quotation, or say "je" or "vous". */
    private boolean isLively(int start, int end) {
        return IntStream.range(start, end)
                .anyMatch(word -> parse.feature(word, "Person").matches("[12]")
                        || SPOKEN_SIGNS.contains(parse.key(word))
                        || is(Use.PERSONAL, word));
    }

    static boolean hasWords(Parse parse, int start, int end) {
        return IntStream.range(start, end)
                .anyMatch(word -> parse.text(word).chars().anyMatch(Character::isLetterOrDigit));
    }

    private boolean opensIncise(int speech, int start) {
        return words.follows(Custom.INVERTED_TAGS) ? opensInverted(speech, start) : opensInEitherOrder(start);
    }

    /** "Said Ann", "Ann said" or "she said", with no clause of its own after it. */
    private boolean opensInEitherOrder(int start) {
        int verb = start;
        while (verb < start + LONGEST_LEAD && (parse.tag(verb) == Tag.PROPN || is(Use.TAG_SUBJECT, verb))) {
            verb++;
        }
        if (!words.isSpeechVerb(parse, verb) || !parse.feature(verb, "Tense").equals("Past")) {
            return false;
        }
        if (parse.isCapitalised(start) && parse.tag(start) != Tag.PROPN) {
            return false;
        }
        Tag next = parse.tag(verb + 1);
        return verb == start
                ? next == Tag.PROPN || next == Tag.DET
                : next == Tag.PUNCT || next == Tag.ADV || next == Tag.ADP;
    }

    /**
     * A verb of speech, or any in the simple past, with its subject after it.
     *
     * @param quotation where the quotation begins
     */
    private boolean opensInverted(int quotation, int start) {
        if (parse.isCapitalised(start)) {
            return false;
        }
        int verb = start;
        while (verb < start + LONGEST_LEAD && is(Use.CLITIC, verb)) {
            verb++;
        }
        boolean inverted = parse.text(verb + 1).startsWith("-")
                && !parse.feature(verb + 1, "Person").equals("2");
        int main = parse.tag(verb) == Tag.AUX ? verb + (inverted ? 2 : 1) : verb;
        boolean speech = words.isSpeechVerb(parse, main);
        if (inverted) {
            return isTagWithPronoun(verb, main);
        }
        // In "il entra, prit la lampe et sortit", the speaker is telling a story.
        int clause = Math.max(speech ? parse.sentenceStart(start - 1) : start - LONGEST_STORY, quotation);
        boolean series = parse.key(start - 1).equals(",")
                && IntStream.range(clause, start).anyMatch(this::isSimplePast)
                && !(speech && parse.isCapitalised(main + 1));
        return (speech || isSimplePast(verb)) && !series && isBeforeSubject(verb, main, speech);
    }

    /** "Dit-elle" and "fit-il", but not "faut-il" or "dût-elle". */
    private boolean isTagWithPronoun(int verb, int main) {
        int subject = parse.key(verb + 1).equals("-") ? verb + 2 : verb + 1;
        boolean asks = parse.key(parse.sentenceEnd(verb) - 1).equals("?");
        boolean supposes = is(Use.NO_TAG, verb) || words.hasEnding(Use.SUPPOSING, parse.key(verb));
        boolean tells = !supposes && (isSimplePast(verb) || (!asks && main == verb));
        return is(Use.TAG_SUBJECT, subject) && (words.isSpeechVerb(parse, main) || tells);
    }

    /** After a verb of speech the subject may wait, as in "dit à sa voisine une dame" and "dit, en riant, sa mère". */
    private boolean isBeforeSubject(int verb, int main, boolean speech) {
        Tag next = parse.tag(main + 1);
        boolean waits = speech
                && verb == main
                && parse.feature(verb, "VerbForm").equals("Fin")
                && (next == Tag.ADP || next == Tag.PRON || parse.key(main + 1).equals(","))
                && !parse.text(main + 1).startsWith("-");
        boolean subject = parse.isCapitalised(main + 1)
                || next == Tag.DET
                || next == Tag.NOUN
                || (next == Tag.ADV && parse.tag(main + 2) != Tag.PUNCT);
        return (subject || waits)
                && !parse.feature(verb, "Person").matches("[12]")
                && !parse.feature(verb, "VerbForm").equals("Inf");
    }

    private boolean is(Use use, int word) {
        return words.has(use, parse.key(word));
    }

    private boolean isSimplePast(int word) {
        return parse.feature(word, "Tense").equals("Past")
                && parse.feature(word, "VerbForm").equals("Fin");
    }

    /**
     * The next pause after which speech resumes, or else the end of the sentence.
     *
     * @param speech where the speech before the incise begins
     */
    private int end(int speech, int start, int limit) {
        int end = Math.min(limit, parse.sentenceEnd(start));
        boolean whole = !parse.key(start - 1).equals(",")
                || firstFinite(parse, Math.max(speech, parse.sentenceStart(start - 1)), start) >= 0;
        boolean subject = false;
        // In "dit, en fronçant les sourcils, sa mère", the words between the commas are not the subject.
        boolean aside = false;
        for (int word = start + 1; word < end - 1; word++) {
            subject |= !aside && isSubject(word - 1);
            boolean comma = parse.key(word).equals(",");
            if (comma && !subject) {
                aside = !aside;
            } else if (PAUSES.contains(parse.key(word)) && !(comma && goesOn(word + 1, end, whole))) {
                return word + 1;
            }
        }
        return end;
    }

    private boolean isSubject(int word) {
        return parse.text(word).startsWith("-") || (parse.tag(word).isNominal() && !is(Use.CLITIC, word));
    }

    /**
     * Whether the words after a comma are still the narrator's.
     *
     * @param whole whether the speech before the incise needs nothing more
     */
    private boolean goesOn(int start, int end, boolean whole) {
        boolean link = is(Use.TAG_LINK, start) || (is(Use.BEFORE_LINK, start) && is(Use.TAG_LINK, start + 1));
        boolean manner = parse.tag(start) == Tag.ADP && is(Use.MANNER, start + 2);
        if (link || manner || parse.feature(start, "VerbForm").matches("Part|Ger")) {
            return true;
        }
        // A name or a noun alone calls someone: "Entrez, dit-il, madame."
        return whole
                && !isLively(start, end)
                && !parse.tag(start).isNominal()
                && parse.key(end - 1).equals(".")
                && firstFinite(parse, start, end) < 0;
    }
}
