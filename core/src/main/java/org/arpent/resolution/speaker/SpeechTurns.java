package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.List;
import org.arpent.analysis.quotation.Quote;
import org.arpent.analysis.tree.Parse;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Vocatives;
import org.arpent.resolution.speaker.SpeechTurn.Gap;

/** Groups a text's quotations into turns, each with its tags and vocatives. For one thread. */
public final class SpeechTurns {
    // The most words of narration that each kind of gap holds.
    private static final int SHORT = 25;
    private static final int MEDIUM = 80;
    private static final int LONG = 300;

    private final CandidateMentions mentions;
    private final Parse parse;

    private final SpeechTags tags;
    private final boolean paragraphs;
    private final List<SpeechTurn> turns = new ArrayList<>();

    private SpeechTurns(CandidateMentions mentions) {
        this.mentions = mentions;
        parse = mentions.parse();

        tags = new SpeechTags(mentions);
        paragraphs = mentions.text().quotations().hasParagraphs();
    }

    public static List<SpeechTurn> of(CandidateMentions mentions) {
        List<Quote> speech = mentions.text().quotations().speech();
        if (speech.isEmpty()) {
            return List.of();
        }
        SpeechTurns reader = new SpeechTurns(mentions);
        speech.forEach(reader::read);
        return reader.turns;
    }

    private void read(Quote quote) {
        SpeechTurn last = turns.isEmpty() ? null : turns.get(turns.size() - 1);
        boolean withinTag = last != null
                && followsTag(last, quote)
                && !parse.key(quote.start() - 1).matches("[.!?]+");
        SpeechTag tag = tagOf(quote, withinTag || quote.resumes());
        boolean afterColon = parse.key(quote.start() - 1).equals(":");
        SpeechTurn turn = last;
        if (turn == null
                || !(quote.resumes()
                        || ((withinTag || (sharesParagraph(turn, quote) && (tag.exists() || !afterColon)))
                                && !differ(turn.tag(), tag)))) {
            Gap gap = turn == null ? Gap.BREAK : gap(turn, quote);
            turn = new SpeechTurn(new ArrayList<>(), gap, new ArrayList<>(), new ArrayList<>());
            turns.add(turn);
        }
        turn.quotes().add(quote);
        // Deep in a speech of many paragraphs, a tag is more often that of a dialogue which the speaker reports.
        if (tag.exists() && parse.paragraph(quote.start()) <= parse.paragraph(turn.start()) + 1) {
            boolean surer = SpeechTags.isSure(mentions.get(tag.subject()))
                    && !(turn.tag().exists()
                            && SpeechTags.isSure(mentions.get(turn.tag().subject())));
            turn.tags().add(surer ? 0 : turn.tags().size(), tag);
        }
        boolean opening = turn.quotes().size() <= SpeechTurn.OPENING;
        quote.words()
                .positions()
                .map(mentions::headedBy)
                .filter(mention -> opening && mention >= 0 && Vocatives.isVocative(mentions, mention))
                .forEach(turn.vocatives()::add);
    }

    /** The narration before a quotation that goes on with a speech belongs to the quotation before it. */
    private SpeechTag tagOf(Quote quote, boolean goesOn) {
        SpeechTag before = goesOn ? SpeechTag.NONE : tags.before(quote);
        SpeechTag after = tags.after(quote);
        // In: Ann said, "Yes," and Bob replied, "No", what follows the first quotation is the second's tag.
        return after.exists()
                        && !(before.exists()
                                && (subject(after) < after.verb()
                                        || !mentions.text().quotations().words().isSpeechVerb(parse, after.verb())))
                ? after
                : before;
    }

    private int subject(SpeechTag tag) {
        return mentions.get(tag.subject()).head();
    }

    /** Whether only one sentence's worth of the turn's tag lies between it and the quotation. */
    private boolean followsTag(SpeechTurn turn, Quote quote) {
        return turn.tags().stream()
                .mapToInt(this::subject)
                .anyMatch(head -> head >= turn.end()
                        && head < quote.start()
                        && parse.sentence(head) == parse.sentence(quote.start() - 1));
    }

    private boolean sharesParagraph(SpeechTurn turn, Quote quote) {
        return paragraphs
                && quote.start() > turn.end()
                && parse.paragraph(turn.end() - 1) == parse.paragraph(quote.start());
    }

    /** Whether two tags plainly name two people. */
    private boolean differ(SpeechTag first, SpeechTag second) {
        int a = first.subject();
        int b = second.subject();
        if (a < 0
                || b < 0
                || mentions.get(a).wording().core() == mentions.get(b).wording().core()
                || (mentions.identities().of(a) >= 0
                        && mentions.identities().of(a) == mentions.identities().of(b))) {
            return false;
        }
        AgreementTraits one = mentions.get(a).agreement();
        AgreementTraits other = mentions.get(b).agreement();
        return !(mentions.get(b).isPronoun() || (paragraphs && mentions.get(a).isPronoun()))
                || one.person() != other.person()
                || !one.admits(other);
    }

    private Gap gap(SpeechTurn last, Quote quote) {
        int from = last.end();
        int to = quote.start();
        if (paragraphs && parse.paragraph(from - 1) == parse.paragraph(to)) {
            return Gap.SAME_PARAGRAPH;
        }
        while (paragraphs && parse.paragraph(from) == parse.paragraph(last.end() - 1)) {
            from++;
        }
        if (to - from <= 1) {
            return Gap.NONE;
        }
        if (!paragraphs && followsTag(last, quote)) {
            return Gap.TAG;
        }
        return to - from <= SHORT
                ? Gap.SHORT
                : to - from <= MEDIUM ? Gap.MEDIUM : to - from <= LONG ? Gap.LONG : Gap.BREAK;
    }
}
