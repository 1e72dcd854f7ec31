package org.arpent.resolution.speaker;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.Quotations;
import org.arpent.analysis.quotation.Quote;
import org.arpent.analysis.quotation.SpeechWords.Use;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/** Finds the tag on either side of a quotation. Immutable. */
final class SpeechTags {
    /** The most words between a quotation and the verb after it, and between that verb and the hearer. */
    private static final int REACH = 8;
    /** The most words between a verb and the quotation after it. */
    private static final int LONGEST_LEAD = 30;

    private final CandidateMentions mentions;
    private final Parse parse;
    private final Quotations quotations;
    /** For each word, the largest mention that begins there and is no list, or -1. */
    private final int[] starting;

    SpeechTags(CandidateMentions mentions) {
        this.mentions = mentions;
        parse = mentions.parse();
        quotations = mentions.text().quotations();
        starting = new int[parse.size() + REACH + 2];
        Arrays.fill(starting, -1);
        for (int mention = mentions.size() - 1; mention >= 0; mention--) {
            CandidateMention phrase = mentions.get(mention);
            int start = phrase.span().start();
            boolean plain = phrase.subtype() != Subtype.COORDINATION && phrase.subtype() != Subtype.CLAUSE;
            boolean larger = starting[start] < 0
                    || (phrase.detection().likelihood() >= 0.5f && phrase.encloses(mentions.get(starting[start])));
            if (plain && larger) {
                starting[start] = mention;
            }
        }
    }

    /** The tag that follows a quotation: "…," said Ann. */
    SpeechTag after(Quote quote) {
        int at = quote.end();
        while (at < quote.end() + 3
                && parse.tag(at) == Tag.PUNCT
                && !parse.key(at).equals(".")) {
            at++;
        }
        if (!isNarration(at) || parse.paragraph(at) != parse.paragraph(quote.end() - 1)) {
            return SpeechTag.NONE;
        }
        int owner = ownerAfter(at);
        if (owner >= 0) {
            return new SpeechTag(owner, at, -1);
        }
        int verb = at;
        while (verb < at + REACH && isNarration(verb + 1) && !isSpeechVerb(verb) && parse.tag(verb) != Tag.VERB) {
            verb++;
        }
        return tells(quote, at, verb) ? withHearer(subjectAt(at, verb), verb) : SpeechTag.NONE;
    }

    /** Whether the clause that begins at a word after a quotation goes on with its sentence. */
    private boolean tells(Quote quote, int at, int verb) {
        String stop = parse.key(quote.end() - 2) + parse.key(quote.end() - 1) + parse.key(quote.end());
        boolean runsOn = stop.contains(",")
                || (!parse.isCapitalised(at) && !parse.key(at).equals("."));
        boolean stopped = parse.key(quote.end() - 2).equals(".")
                || parse.key(quote.end() - 1).equals(".");
        // "Why?" She did not answer.
        boolean newSentence =
                stopped || (parse.tag(at) == Tag.PRON && parse.text(at).length() > 1);
        return runsOn
                ? isSpeechVerb(verb)
                        || (parse.feature(verb, "VerbForm").equals("Fin")
                                || parse.key(verb).endsWith("ed")
                                || parse.text(verb + 1).startsWith("-"))
                : !newSentence && isSpeechVerb(verb);
    }

    /** The Ann of "was Ann's answer", or -1. */
    private int ownerAfter(int verb) {
        int mention = parse.tag(verb) == Tag.AUX && !parse.isCapitalised(verb)
                ? IntStream.of(verb + 1, verb + 2)
                        .filter(word -> isNarration(word) && parse.relation(word) == Relation.POSS)
                        .map(mentions::headedBy)
                        .findFirst()
                        .orElse(-1)
                : -1;
        return mention >= 0
                        && isPerson(mentions.get(mention))
                        && mentions.get(mention).span().start() == verb + 1
                ? mention
                : -1;
    }

    /** The subject of "Ann said" or of "said Ann". Parsers often miss the second, so this goes by the order of words. */
    private int subjectAt(int start, int verb) {
        for (int word = start; word < verb && !parse.text(verb + 1).startsWith("-"); word++) {
            if (starting[word] >= 0 && !isClitic(word) && parse.tag(word - 1) != Tag.ADP) {
                return isAgent(starting[word], verb) ? starting[word] : subject(verb);
            }
        }
        int from = isSpeechVerb(verb) ? afterAside(verb) : verb + 1;
        for (int word = from;
                word < from + 3 && isNarration(word) && !parse.key(word).equals(",");
                word++) {
            if (starting[word] >= 0) {
                return isAgent(starting[word], verb) && parse.tag(word - 1) != Tag.ADP ? starting[word] : -1;
            }
        }
        return -1;
    }

    /** Passes over what may part a verb from the subject after it: "dit à sa voisine une dame", "dit, en riant, Paul". */
    private int afterAside(int verb) {
        int next = verb + 1;
        if (parse.tag(next) == Tag.ADP && starting[next + 1] >= 0 && parse.relation(next) == Relation.CASE) {
            return mentions.get(starting[next + 1]).wording().coreEnd();
        }
        for (int word = next + 2; parse.key(next).equals(",") && word < next + REACH && isNarration(word); word++) {
            if (parse.key(word).equals(",") && parse.sentence(word) == parse.sentence(verb)) {
                return word + 1;
            }
        }
        return next;
    }

    /** The tag that leads into a quotation within its sentence: Ann said, "…" */
    SpeechTag before(Quote quote) {
        int last = quote.start() - 1;
        if (!isNarration(last)
                || parse.key(last).matches("[.!?]+")
                || (parse.paragraph(last) != parse.paragraph(quote.start()) && parse.tag(last) != Tag.PUNCT)) {
            return SpeechTag.NONE;
        }
        int first = Math.max(parse.sentenceStart(last), last - LONGEST_LEAD);
        for (int word = last; word >= first && isNarration(word); word--) {
            if (isSpeechVerb(word)) {
                int subject = subject(word);
                boolean sure = subject >= 0
                        && (isPerson(mentions.get(subject))
                                || mentions.get(subject).wording().coreEnd() == word);
                SpeechTag tag = withHearer(sure ? subject : personBefore(word), word);
                if (tag.exists()) {
                    return tag;
                }
            }
        }
        return SpeechTag.NONE;
    }

    /** Where the parser fails: the nearest person of the sentence who opens a clause, or -1. */
    private int personBefore(int verb) {
        for (int word = verb - 1;
                word >= Math.max(parse.sentenceStart(verb), verb - LONGEST_LEAD) && isNarration(word);
                word--) {
            Tag before = parse.tag(word - 1);
            boolean opens = word == parse.sentenceStart(verb)
                    || before == Tag.PUNCT
                    || before == Tag.CCONJ
                    || before == Tag.SCONJ;
            if (opens
                    && starting[word] >= 0
                    && (!isClitic(word) || parse.tag(word + 1) == Tag.PUNCT)
                    && isPerson(mentions.get(starting[word]))
                    && isAgent(starting[word], verb)) {
                return starting[word];
            }
        }
        return -1;
    }

    private SpeechTag withHearer(int subject, int verb) {
        if (subject < 0) {
            return SpeechTag.NONE;
        }
        // "Me dit-elle" tells the hearer, but "me dis-je" has none.
        int clitic = isClitic(verb - 1) ? mentions.headedBy(verb - 1) : -1;
        if (clitic >= 0
                && mentions.get(clitic).isSpeaker()
                && !mentions.get(subject).isSpeaker()) {
            return new SpeechTag(subject, verb, clitic);
        }
        int from = Math.max(verb + 1, mentions.get(subject).wording().coreEnd());
        for (int word = from;
                word < from + REACH && isNarration(word) && parse.sentence(word) == parse.sentence(verb);
                word++) {
            int mention = word == from || parse.tag(word - 1) == Tag.ADP ? starting[word] : -1;
            if (mention >= 0
                    && isPerson(mentions.get(mention))
                    && mentions.get(mention).subtype() != Subtype.REFLEXIVE
                    && parse.relation(mentions.get(mention).head()) != Relation.POSS
                    && mentions.get(mention).subtype() != Subtype.POSSESSIVE) {
                return new SpeechTag(subject, verb, mention);
            }
        }
        return new SpeechTag(subject, verb, -1);
    }

    /** The subject of a verb, or of the verb whose subject it shares; or -1. */
    private int subject(int verb) {
        // In "she heard Bob say", the speaker stands just before the verb.
        int before = verb - 1;
        while (parse.relation(before) == Relation.FLAT && parse.tree().head(before) < before) {
            before = parse.tree().head(before);
        }
        int adjacent = isNarration(before) && !isClitic(before) ? mentionAt(before) : -1;
        if (parse.feature(verb, "VerbForm").matches("Inf|Ger") && adjacent >= 0 && isPerson(mentions.get(adjacent))) {
            return adjacent;
        }
        for (int at = verb, steps = 0; at >= 0 && steps < 4; at = parse.tree().head(at), steps++) {
            int subject = parse.child(at, Relation.NSUBJ);
            if (subject >= 0) {
                // "To Bob, who replied": the noun before the relative pronoun.
                subject = parse.feature(subject, "PronType").equals("Rel") && parse.relation(at) == Relation.ACL
                        ? parse.tree().head(at)
                        : subject;
                int mention = isNarration(subject) ? mentionAt(subject) : -1;
                return mention >= 0 && isAgent(mention, verb) ? mention : -1;
            }
        }
        return -1;
    }

    private int mentionAt(int word) {
        int mention = mentions.headedBy(word);
        return mention >= 0 ? mention : starting[word] >= 0 ? starting[word] : starting[Math.max(0, word - 1)];
    }

    /** A person; or, with a verb of speech, anything that is named or described, such as a company or "the Rabbit". */
    private boolean isAgent(int mention, int verb) {
        CandidateMention phrase = mentions.get(mention);
        if (phrase.isPronoun()
                && (parse.feature(phrase.head(), "Case").equals("Acc")
                        || parse.feature(phrase.head(), "Poss").equals("Yes"))) {
            return false;
        }
        return isPerson(phrase)
                || (isSpeechVerb(verb)
                        && (!phrase.isPronoun()
                                || (phrase.subtype() != Subtype.IMPERSONAL && phrase.head() == verb - 1)));
    }

    /** Whether a mention tells who it is without a link: a name, or "I". */
    static boolean isSure(CandidateMention phrase) {
        return phrase.kind() == CandidateMention.Kind.NAME || phrase.isSpeaker();
    }

    static boolean isPerson(CandidateMention phrase) {
        return phrase.isPronoun()
                ? phrase.subtype() != Subtype.IMPERSONAL
                        && phrase.agreement().animacy() != AgreementTraits.Animacy.INANIMATE
                : phrase.type() == EntityType.PERSON || phrase.type() == EntityType.ANIMAL;
    }

    private boolean isClitic(int word) {
        return quotations.words().has(Use.CLITIC, parse.key(word)) && parse.tag(word) == Tag.PRON;
    }

    private boolean isSpeechVerb(int word) {
        return parse.tag(word) != Tag.NOUN && quotations.words().isSpeechVerb(parse, word);
    }

    private boolean isNarration(int word) {
        return word >= 0 && word < parse.size() && !quotations.isSpoken(word);
    }
}
