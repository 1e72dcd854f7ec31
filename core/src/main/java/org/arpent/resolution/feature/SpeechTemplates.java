package org.arpent.resolution.feature;

import static org.arpent.resolution.feature.AnaphorKinds.narrow;
import static org.arpent.resolution.feature.Template.flag;
import static org.arpent.resolution.feature.Template.hashed;
import static org.arpent.resolution.feature.Template.oneOf;

import java.util.List;
import java.util.Locale;
import org.arpent.analysis.quotation.Voices.Voice;
import org.arpent.learn.Hash;
import org.arpent.resolution.candidate.Similarity;
import org.arpent.resolution.mention.CandidateMention;

/** The templates that ask who is speaking to whom, on which "I", "you" and "we" depend. */
public final class SpeechTemplates {
    /** How the voices of two mentions are related. */
    private enum Turns {
        NONE,
        SAME_TURN,
        SAME_SPEAKER,
        LEFT_SPEAKER_IS_ADDRESSED,
        OTHER_SPEAKER,
        SAME_QUOTATION,
        QUOTATIONS_BY_ONE_PERSON,
        QUOTATIONS_BY_TWO_PEOPLE,
        NEXT_QUOTATION,
        NEXT_QUOTATION_BUT_ONE,
        OTHER_QUOTATION,
        INTO_A_QUOTATION,
        OUT_OF_A_QUOTATION
    }

    public static final List<Template<Pair>> ALL = List.of(
            oneOf("voices", Turns.values(), SpeechTemplates::voices),
            hashed("voices and persons", SpeechTemplates::voicesAndPersons),
            narrow(
                    flag("left says the quotation", p -> p.entities.together(p.leftIndex(), source(p, p.rightVoice()))),
                    p -> source(p, p.rightVoice()) >= 0),
            flag("right says the quotation", p -> source(p, p.leftVoice()) == p.rightIndex()),
            hashed("person and who says the quotation", SpeechTemplates::attribution),
            narrow(
                    hashed("entity and the speaker named later", SpeechTemplates::laterSpeaker),
                    SpeechTemplates::isParticipantBeforeSpeaker),
            narrow(
                    flag("entity said the quotation before", SpeechTemplates::spokeBefore),
                    p -> p.rightVoice().quoted()),
            narrow(
                    flag(
                            "entity is the speaker",
                            p -> p.entity().speaker == p.rightVoice().speaker()),
                    p -> p.rightVoice().speaker() != 0),
            narrow(
                    flag(
                            "entity is the addressee",
                            p -> p.entity().speaker == p.rightVoice().addressee()),
                    p -> p.rightVoice().addressee() != 0),
            narrow(
                    flag("left names the speaker", p -> names(p, p.left(), p.right())),
                    p -> p.right().agreement().person() < 3
                            && !p.parse.speaker(p.right().head()).isEmpty()),
            narrow(
                    flag(
                            "right names the speaker",
                            p -> p.left().agreement().person() < 3 && names(p, p.right(), p.left())),
                    p -> p.right().kind() == CandidateMention.Kind.NAME));

    private SpeechTemplates() {}

    private static int source(Pair p, Voice voice) {
        return p.mentions.headedBy(voice.source());
    }

    private static Turns voices(Pair p) {
        Voice left = p.leftVoice();
        Voice right = p.rightVoice();
        if (left.quoted() != right.quoted()) {
            return right.quoted() ? Turns.INTO_A_QUOTATION : Turns.OUT_OF_A_QUOTATION;
        }
        if (!right.quoted()) {
            if (left.turn() == right.turn()) {
                return right.speaker() == 0 ? Turns.NONE : Turns.SAME_TURN;
            }
            return left.speaker() == right.speaker()
                    ? Turns.SAME_SPEAKER
                    : left.speaker() == right.addressee() ? Turns.LEFT_SPEAKER_IS_ADDRESSED : Turns.OTHER_SPEAKER;
        }
        int turns = right.turn() - left.turn();
        int leftSource = source(p, left);
        int rightSource = source(p, right);
        if (turns != 0 && p.entities.has(leftSource) && p.entities.has(rightSource)) {
            return p.entities.together(leftSource, rightSource)
                    ? Turns.QUOTATIONS_BY_ONE_PERSON
                    : Turns.QUOTATIONS_BY_TWO_PEOPLE;
        }
        return switch (turns) {
            case 0 -> Turns.SAME_QUOTATION;
            case 1 -> Turns.NEXT_QUOTATION;
            case 2 -> Turns.NEXT_QUOTATION_BUT_ONE;
            default -> Turns.OTHER_QUOTATION;
        };
    }

    private static int voicesAndPersons(Pair p) {
        int left = p.left().agreement().person();
        int right = p.right().agreement().person();
        return left == 3 && right == 3 ? 0 : Hash.of(voices(p).ordinal() - 1, left, right);
    }

    /** Where one mention says the quotation that holds the other: which way round, and the quoted one's person. */
    private static int attribution(Pair p) {
        boolean leftSays = p.entities.together(p.leftIndex(), source(p, p.rightVoice()));
        if (!leftSays && source(p, p.leftVoice()) != p.rightIndex()) {
            return 0;
        }
        CandidateMention quoted = leftSays ? p.right() : p.left();
        return Hash.of(
                leftSays ? 1 : 0,
                quoted.agreement().person(),
                quoted.agreement().number().ordinal());
    }

    private static boolean isParticipantBeforeSpeaker(Pair p) {
        return source(p, p.rightVoice()) > p.rightIndex()
                && p.right().subtype() == CandidateMention.Subtype.PARTICIPANT;
    }

    /** In "I know," said Ann, the speaker is not resolved yet, but can already be compared with the entity. */
    private static int laterSpeaker(Pair p) {
        CandidateMention speaker = p.mentions.get(source(p, p.rightVoice()));
        boolean described = false;
        for (CandidateMention description : p.entity().descriptions) {
            described |= description.wording().lemma() == speaker.wording().lemma()
                    && Similarity.ofNames(description, speaker) != Similarity.NameMatch.TITLES_CONFLICT;
        }
        int similarity = described
                ? 1
                : speaker.isPronoun()
                        ? p.entity().pronouns.contains(speaker.family()) ? 2 : 3
                        : p.entity().descriptions.isEmpty() ? 4 : 5;
        return Hash.of(
                p.right().agreement().person(),
                similarity,
                PairTemplates.match(p.entity().gender, speaker.agreement().gender())
                                .ordinal()
                        - 1);
    }

    /** Whether the left entity said the turn before the right mention's: it is then the likely addressee. */
    private static boolean spokeBefore(Pair p) {
        return p.entities.together(
                p.leftIndex(), p.mentions.headedBy(p.rightVoice().previousSource()));
    }

    private static boolean names(Pair p, CandidateMention name, CandidateMention pronoun) {
        String speaker = p.parse.speaker(pronoun.head());
        String key = p.parse.key(name.head());
        return name.kind() == CandidateMention.Kind.NAME
                && !speaker.isEmpty()
                && key.length() > 1
                && speaker.toLowerCase(Locale.ROOT).contains(key);
    }
}
