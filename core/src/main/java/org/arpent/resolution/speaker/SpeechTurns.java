package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.List;
import org.arpent.analysis.quotation.Quotations;
import org.arpent.analysis.quotation.Quote;
import org.arpent.analysis.quotation.SpeechWords;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.name.NameWords;
import org.arpent.resolution.speaker.Cue.Role;
import org.arpent.resolution.speaker.SpeechTurn.Gap;

/** Groups a text's quotations into turns, and gathers the cues of each. For one thread. */
final class SpeechTurns {
    private static final int SHORT = 50;
    private static final int LONG = 200;

    private final CandidateMentions mentions;
    private final Parse parse;
    private final int[] entityOf;
    private final NameWords words;
    private final SpeechTags tags;
    private final boolean paragraphs;
    private final List<SpeechTurn> turns = new ArrayList<>();

    private SpeechTurns(Outcome outcome, Quotations speech, NameWords words) {
        this.mentions = outcome.mentions();
        this.parse = mentions.parse();
        this.entityOf = outcome.entityOfMention();
        this.words = words;
        tags = new SpeechTags(mentions, speech);
        paragraphs = speech.hasParagraphs();
    }

    static List<SpeechTurn> of(Outcome outcome) {
        Quotations speech = outcome.mentions().text().quotations();
        NameWords words = NameWords.of(outcome.mentions().text().language());
        SpeechTurns reader = new SpeechTurns(outcome, speech, words);
        speech.speech().forEach(reader::read);
        reader.turns.forEach(reader::addActors);
        return reader.turns;
    }

    private void read(Quote quote) {
        SpeechTurn last = turns.isEmpty() ? null : turns.get(turns.size() - 1);
        List<Cue> cues = new ArrayList<>(tags.after(quote));
        boolean withinTag = last != null
                && followsTag(last, quote)
                && !parse.key(quote.start() - 1).matches("[.!?]+");
        if (!withinTag && !quote.resumes()) {
            List<Cue> before = tags.before(quote);
            // In: Ann said, "Yes," and Bob replied, "No", what follows the first quotation is the second's tag.
            if (!before.isEmpty()
                    && before.get(0).role() == Role.TAG_BEFORE
                    && !cues.isEmpty()
                    && leadsOn(cues.get(0))) {
                cues.clear();
            }
            cues.addAll(before);
        }
        SpeechTurn turn =
                new SpeechTurn(new ArrayList<>(List.of(quote)), last == null ? Gap.BREAK : gap(last, quote), cues);
        addInner(quote, cues);
        if (last != null
                && (quote.resumes()
                        || ((withinTag || sharesParagraph(last, quote)) && !differ(last.tag(), turn.tag())))) {
            last.quotes().add(quote);
            last.cues().addAll(cues);
        } else {
            turns.add(turn);
        }
    }

    private boolean leadsOn(Cue tag) {
        int head = mentions.get(tag.mention()).head();
        return parse.tag(head - 1) != Tag.VERB && parse.tree().head(head) > head;
    }

    /** Whether only one sentence's worth of the turn's tag lies between it and the quotation. */
    private boolean followsTag(SpeechTurn turn, Quote quote) {
        int tag = turn.mentions(Role.TAG_AFTER).reduce(-1, (a, b) -> b);
        int head = tag < 0 ? -1 : mentions.get(tag).head();
        return head >= turn.end() && head < quote.start() && parse.sentence(head) == parse.sentence(quote.start() - 1);
    }

    private boolean sharesParagraph(SpeechTurn turn, Quote quote) {
        return paragraphs
                && quote.start() > turn.end() + 1
                && parse.paragraph(turn.end() - 1) == parse.paragraph(quote.start());
    }

    /** Whether two tags plainly name two people. */
    private boolean differ(int a, int b) {
        if (a < 0 || b < 0 || (entityOf[a] == entityOf[b] && entityOf[a] >= 0)) {
            return false;
        }
        AgreementTraits first = mentions.get(a).agreement();
        AgreementTraits second = mentions.get(b).agreement();
        return !mentions.get(b).isPronoun() || first.person() != second.person() || !first.admits(second);
    }

    private Gap gap(SpeechTurn last, Quote quote) {
        int from = last.end();
        while (paragraphs && from < quote.start() && parse.paragraph(from) == parse.paragraph(last.end() - 1)) {
            from++;
        }
        int narrated = quote.start() - from;
        if (narrated <= 1) {
            return Gap.NONE;
        }
        return !paragraphs && followsTag(last, quote)
                ? Gap.TAG
                : narrated <= SHORT ? Gap.SHORT : narrated <= LONG ? Gap.LONG : Gap.BREAK;
    }

    private void addInner(Quote quote, List<Cue> cues) {
        for (int word = quote.start(); word < quote.end(); word++) {
            int mention = mentions.headedBy(word);
            if (mention >= 0
                    && SpeechTags.isPerson(mentions.get(mention))
                    && mentions.get(mention).agreement().person() == 3) {
                CandidateMention phrase = mentions.get(mention);
                Role role = isOwnName(phrase, words, parse)
                        ? Role.OWN_NAME
                        : isVocative(phrase, quote) ? Role.VOCATIVE : Role.TOPIC;
                cues.add(new Cue(role, mention));
            }
        }
    }

    /** "I am Ann", "my name is Ann", "call me Ann", "je m'appelle Anne". */
    static boolean isOwnName(CandidateMention phrase, NameWords words, Parse parse) {
        int start = phrase.span().start();
        if (phrase.kind() != CandidateMention.Kind.NAME
                || parse.tag(phrase.wording().coreEnd()) == Tag.PART) {
            return false;
        }
        int word =
                parse.tag(start - 1) == Tag.AUX && !words.introducesName(parse.key(start - 1)) ? start - 2 : start - 1;
        boolean object = parse.tag(word) == Tag.PRON && words.introducesName(parse.key(word - 1));
        int pronoun = object ? word : word - 1;
        return (object || words.introducesName(parse.key(word)))
                && (parse.feature(pronoun, "Person").equals("1")
                        || parse.key(pronoun).equals("mon"))
                && (!parse.key(word).equals("call") || object);
    }

    /** A name or a noun that punctuation sets apart from the clause, and that is no item of a list or apposition. */
    private boolean isVocative(CandidateMention phrase, Quote quote) {
        int end = phrase.wording().coreEnd();
        int before = phrase.span().start() - 1;
        while (phrase.kind() == CandidateMention.Kind.NAME
                && before > quote.start()
                && before > phrase.head() - 5
                && (parse.tag(before) == Tag.ADJ
                        || parse.feature(before, "Poss").equals("Yes"))) {
            before--;
        }
        boolean apart = (parse.tag(before) == Tag.PUNCT || parse.tag(before) == Tag.INTJ)
                && (parse.tag(end) == Tag.PUNCT || end == quote.end());
        if (!apart
                || phrase.isPronoun()
                || (phrase.kind() != CandidateMention.Kind.NAME && isInterjection(phrase.head()))
                || parse.feature(phrase.span().start(), "PronType").equals("Art")) {
            return false;
        }
        boolean afterPerson = parse.key(before).equals(",")
                && mentions.headedBy(before - 1) >= 0
                && !isInterjection(before - 1)
                && !mentions.get(mentions.headedBy(before - 1)).isPronoun()
                && mentions.get(mentions.headedBy(before - 1)).type() == EntityType.PERSON;
        return !(afterPerson && parse.relation(phrase.head()) != Relation.VOCATIVE);
    }

    private boolean isInterjection(int word) {
        return parse.tag(word) == Tag.INTJ
                || mentions.text().quotations().words().has(SpeechWords.Use.GREETING, parse.key(word));
    }

    private void addActors(SpeechTurn turn) {
        int before = narrationBefore(turn.start());
        if (before >= 0) {
            int actor = tags.actor(before);
            add(turn, Role.ACTOR_BEFORE, actor);
            for (int word = before; word < parse.sentenceEnd(before); word++) {
                int mention = mentions.headedBy(word);
                add(
                        turn,
                        Role.BYSTANDER,
                        mention >= 0 && mention != actor && SpeechTags.isPerson(mentions.get(mention)) ? mention : -1);
            }
            int earlier = narrationBefore(before);
            add(turn, Role.EARLIER_ACTOR, earlier < 0 ? -1 : tags.actor(earlier));
        }
        for (Quote quote : turn.quotes()) {
            int after = quote.end();
            if (tags.isNarration(after) && parse.sentenceStart(after) == after && turn.tag() < 0) {
                add(turn, Role.ACTOR_AFTER, tags.actor(after));
            }
        }
    }

    /** The start of the sentence before the word's, if it is all narration and no quotation comes between; or -1. */
    private int narrationBefore(int word) {
        int last = parse.sentenceStart(word) - 1;
        boolean narrated =
                tags.isNarration(last) && tags.isNarration(word - 1) && tags.isNarration(parse.sentenceStart(last));
        return narrated && parse.isCapitalised(parse.sentenceStart(last)) ? parse.sentenceStart(last) : -1;
    }

    private static void add(SpeechTurn turn, Role role, int mention) {
        if (mention >= 0) {
            turn.cues().add(new Cue(role, mention));
        }
    }
}
