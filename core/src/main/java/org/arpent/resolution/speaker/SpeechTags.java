package org.arpent.resolution.speaker;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.arpent.analysis.quotation.Quotations;
import org.arpent.analysis.quotation.Quote;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.WordList;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.speaker.Cue.Role;

/** Reads the narration on either side of a quotation for who may say it. */
final class SpeechTags {
    private static final int REACH = 8;
    private static final int LONGEST_LEAD = 80;

    /** French objects, which stand before their verb. */
    private static final Set<String> CLITICS = Set.of("se", "s'", "lui", "leur", "m'", "l'", "le", "la", "les");

    private final CandidateMentions mentions;
    private final Parse parse;
    private final Quotations speech;
    /** For each word, the largest mention that begins there and is no list, or -1. */
    private final int[] starting;

    SpeechTags(CandidateMentions mentions, Quotations speech) {
        this.mentions = mentions;
        this.parse = mentions.parse();
        this.speech = speech;
        starting = new int[parse.size() + REACH + 2];
        Arrays.fill(starting, -1);
        for (int mention = mentions.size() - 1; mention >= 0; mention--) {
            CandidateMention phrase = mentions.get(mention);
            int start = phrase.span().start();
            boolean plain = phrase.subtype() != CandidateMention.Subtype.COORDINATION
                    && phrase.subtype() != CandidateMention.Subtype.CLAUSE;
            boolean likely = starting[start] < 0 || phrase.detection().likelihood() >= 0.5f;
            if (plain && likely && (starting[start] < 0 || phrase.encloses(mentions.get(starting[start])))) {
                starting[start] = mention;
            }
        }
    }

    /** The tag that follows a quotation, and to whom it says the words go; or nothing. */
    List<Cue> after(Quote quote) {
        int at = quote.end();
        while (at < quote.end() + 3
                && parse.tag(at) == Tag.PUNCT
                && !parse.key(at).equals(".")) {
            at++;
        }
        if (!isNarration(at) || parse.paragraph(at) != parse.paragraph(quote.end() - 1)) {
            return List.of();
        }
        int verb = at;
        while (verb < at + REACH && isNarration(verb + 1) && !isSpeechVerb(verb) && parse.tag(verb) != Tag.VERB) {
            verb++;
        }
        String stop = parse.key(quote.end() - 2) + parse.key(quote.end() - 1) + parse.key(quote.end());
        boolean runsOn = stop.contains(",")
                || (!parse.isCapitalised(at) && !parse.key(at).equals("."));
        boolean stopped = parse.key(quote.end() - 2).equals(".")
                || parse.key(quote.end() - 1).equals(".");
        if (!runsOn && (stopped || !isSpeechVerb(verb))) {
            return List.of();
        }
        int subject = subjectAt(at, verb);
        return subject < 0 ? List.of() : withHearer(new Cue(Role.TAG_AFTER, subject), verb);
    }

    /** The subject of "Ann said" or of "said Ann". Parsers often miss the second, so this goes by the order of words. */
    private int subjectAt(int start, int verb) {
        for (int word = start; word < verb; word++) {
            int mention = starting[word];
            Relation relation = mention < 0
                    ? Relation.OTHER
                    : parse.relation(mentions.get(mention).head());
            boolean clitic = mention >= 0 && mentions.get(mention).isPronoun() && relation != Relation.NSUBJ;
            if (mention >= 0
                    && !clitic
                    && parse.tag(word - 1) != Tag.ADP
                    && !parse.text(verb + 1).startsWith("-")) {
                return isAgent(mention, verb) ? mention : subject(verb);
            }
        }
        int from = isSpeechVerb(verb) ? afterAside(verb) : verb + 1;
        for (int word = from;
                word < from + 3 && isNarration(word) && !parse.key(word).equals(",");
                word++) {
            if (starting[word] >= 0) {
                return isAgent(starting[word], verb) ? starting[word] : -1;
            }
        }
        return -1;
    }

    /** Passes over what may part a verb from the subject after it: "dit à sa voisine une dame", "dit, en riant, Paul". */
    private int afterAside(int verb) {
        int next = verb + 1;
        if (parse.key(next).equals("à") && starting[next + 1] >= 0) {
            return mentions.get(starting[next + 1]).wording().coreEnd();
        }
        if (parse.key(next).equals(",")) {
            for (int word = next + 2; word < next + REACH && isNarration(word); word++) {
                if (parse.key(word).equals(",") && parse.sentence(word) == parse.sentence(verb)) {
                    return word + 1;
                }
            }
        }
        return next;
    }

    /** What leads into a quotation within its sentence, as in "Ann said:"; or nothing. */
    List<Cue> before(Quote quote) {
        int last = quote.start() - 1;
        if (!isNarration(last) || parse.key(last).matches("[.!?]+")) {
            return List.of();
        }
        if (parse.paragraph(last) != parse.paragraph(quote.start()) && parse.tag(last) != Tag.PUNCT) {
            return List.of();
        }
        int nearest = -1;
        for (int word = last;
                word >= Math.max(parse.sentenceStart(last), last - LONGEST_LEAD) && isNarration(word);
                word--) {
            int subject = parse.tag(word) == Tag.VERB ? subject(word) : -1;
            if (subject >= 0 && isSpeechVerb(word)) {
                return withHearer(new Cue(Role.TAG_BEFORE, subject), word);
            }
            nearest = subject >= 0 && (nearest < 0 || parse.tree().head(word) < 0) ? subject : nearest;
        }
        return nearest < 0 ? List.of() : List.of(new Cue(Role.LEAD_IN, nearest));
    }

    private List<Cue> withHearer(Cue tag, int verb) {
        // "Me dit-elle" tells the hearer, but "me dis-je" has none.
        int clitic = parse.key(verb - 1).matches("me|m'") ? mentions.headedBy(verb - 1) : -1;
        if (clitic >= 0 && mentions.get(tag.mention()).agreement().person() == 3) {
            return List.of(tag, new Cue(Role.HEARER, clitic));
        }
        int from = Math.max(verb + 1, mentions.get(tag.mention()).wording().coreEnd());
        for (int word = from;
                word < from + REACH && isNarration(word) && parse.sentence(word) == parse.sentence(verb);
                word++) {
            int mention = starting[word];
            boolean governed = word == from || parse.tag(word - 1) == Tag.ADP;
            if (mention >= 0
                    && governed
                    && isPerson(mentions.get(mention))
                    && mentions.get(mention).subtype() != CandidateMention.Subtype.REFLEXIVE) {
                return List.of(tag, new Cue(Role.HEARER, mention));
            }
        }
        return List.of(tag);
    }

    /** The person who is the subject of a sentence of narration, or whose face or voice is; or -1. */
    int actor(int sentenceStart) {
        int first = -1;
        for (int word = sentenceStart; word < parse.sentenceEnd(sentenceStart); word++) {
            if (isNarration(word) && parse.relation(word) == Relation.NSUBJ) {
                int person = personAt(word) >= 0 ? personAt(word) : personAt(parse.child(word, Relation.POSS));
                if (person >= 0 && parse.tree().head(parse.tree().head(word)) < 0) {
                    return person;
                }
                first = first < 0 ? person : first;
            }
        }
        return first;
    }

    /** The subject of a verb, or of the verb whose subject it shares. */
    private int subject(int verb) {
        for (int at = verb, steps = 0; at >= 0 && steps < 4; at = parse.tree().head(at), steps++) {
            int subject = parse.child(at, Relation.NSUBJ);
            // In "she heard Bob say", the speaker stands just before the verb.
            int before = at - 1;
            while (parse.relation(before) == Relation.FLAT && parse.tree().head(before) < before) {
                before = parse.tree().head(before);
            }
            boolean clitic = parse.tag(before) == Tag.PRON && CLITICS.contains(parse.key(before));
            if (subject < 0 && at == verb && !clitic && personAt(before) >= 0 && isNarration(before)) {
                return personAt(before);
            }
            if (subject >= 0) {
                int mention = isNarration(subject) ? mentionAt(subject) : -1;
                return mention >= 0 && isAgent(mention, verb) ? mention : -1;
            }
        }
        return -1;
    }

    private int mentionAt(int word) {
        int mention = mentions.headedBy(word);
        return mention >= 0 || word < 0
                ? mention
                : starting[word] >= 0 ? starting[word] : starting[Math.max(0, word - 1)];
    }

    private int personAt(int word) {
        int mention = mentionAt(word);
        return mention >= 0 && isPerson(mentions.get(mention)) ? mention : -1;
    }

    /** A person; or, with a verb of speech, anything that is named or described, such as a company or "the Rabbit". */
    private boolean isAgent(int mention, int verb) {
        CandidateMention phrase = mentions.get(mention);
        return isPerson(phrase) || (isSpeechVerb(verb) && phrase.subtype() != CandidateMention.Subtype.IMPERSONAL);
    }

    /** Whether a mention tells who it is without a link: a name, or "I". */
    static boolean isSure(CandidateMention phrase) {
        return phrase.kind() == CandidateMention.Kind.NAME || phrase.isSpeaker();
    }

    static boolean isPerson(CandidateMention phrase) {
        return phrase.isPronoun()
                ? phrase.subtype() != CandidateMention.Subtype.IMPERSONAL
                        && phrase.agreement().animacy() != AgreementTraits.Animacy.INANIMATE
                : phrase.type() == EntityType.PERSON || phrase.type() == EntityType.ANIMAL;
    }

    private boolean isSpeechVerb(int word) {
        return parse.tag(word) != Tag.NOUN
                && mentions.text()
                        .lexicon()
                        .words()
                        .get(WordList.WordClass.SPEECH, parse.lemma(word))
                        .isListed();
    }

    boolean isNarration(int word) {
        return word >= 0 && word < parse.size() && !speech.isSpoken(word);
    }
}
