package org.arpent.resolution.mention;

import org.arpent.analysis.quotation.SpeechWords.Use;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;

/** Tells the mentions that call the hearer, as in "Come in, Ben" and "Thank you, my dear". Parsers miss most of them. */
public final class Vocatives {
    private static final int MOST_EPITHETS = 4;

    private Vocatives() {}

    /** Whether the mention is a name or a noun for a person that stands apart from its clause, and is no apposition. */
    public static boolean isVocative(CandidateMentions mentions, int mention) {
        CandidateMention phrase = mentions.get(mention);
        return !phrase.isPronoun() && phrase.type() == EntityType.PERSON && standsApart(mentions, phrase);
    }

    /** The same for a phrase that is known to mean a person, whatever type it was given. */
    public static boolean standsApart(CandidateMentions mentions, CandidateMention phrase) {
        Parse parse = mentions.parse();
        boolean name = phrase.kind() == CandidateMention.Kind.NAME;
        int before = phrase.span().start() - 1;
        while (name && before >= phrase.head() - MOST_EPITHETS && isEpithet(mentions, before)) {
            before--;
        }
        int end = phrase.wording().coreEnd();
        boolean opens =
                before < parse.sentenceStart(phrase.head()) || isPause(parse, before) || parse.tag(before) == Tag.INTJ;
        boolean closes = end >= parse.sentenceEnd(phrase.head()) || isPause(parse, end);
        return opens
                && closes
                && (name || !isInterjection(mentions, phrase.head()))
                && !parse.feature(phrase.span().start(), "PronType").equals("Art")
                && !isApposition(mentions, phrase, before);
    }

    /** The "my" and "dear" of "my dear Watson". */
    private static boolean isEpithet(CandidateMentions mentions, int word) {
        int mention = mentions.headedBy(word);
        return mentions.parse().tag(word) == Tag.ADJ
                || (mention >= 0
                        && mentions.get(mention).isSpeaker()
                        && mentions.parse().tag(word + 1) == Tag.ADJ);
    }

    /** Any punctuation but the hyphen of a compound. */
    private static boolean isPause(Parse parse, int word) {
        return parse.tag(word) == Tag.PUNCT
                && (!parse.key(word).equals("-") || parse.followsSpace(word) || parse.followsSpace(word + 1));
    }

    /** "My sister, Ann, is ill", or "I, Ann, swear". */
    private static boolean isApposition(CandidateMentions mentions, CandidateMention phrase, int comma) {
        Parse parse = mentions.parse();
        int earlier = parse.key(comma).equals(",") ? mentions.headedBy(comma - 1) : -1;
        if (earlier < 0 || parse.relation(phrase.head()) == Relation.VOCATIVE || isInterjection(mentions, comma - 1)) {
            return false;
        }
        CandidateMention other = mentions.get(earlier);
        return other.isPronoun()
                ? other.isSpeaker() && parse.sentenceStart(other.head()) == other.head()
                : other.type() == EntityType.PERSON;
    }

    private static boolean isInterjection(CandidateMentions mentions, int word) {
        return mentions.parse().tag(word) == Tag.INTJ
                || mentions.text()
                        .quotations()
                        .words()
                        .has(Use.GREETING, mentions.parse().key(word));
    }
}
