package org.arpent.resolution.candidate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.mention.Identities;
import org.jspecify.annotations.Nullable;

/**
 * The entities that the resolver has built so far, reading left to right. A pronoun may link to a mention that is still
 * to come, as "her" does to "Lofgren" in "After her second year, Lofgren left". The two then wait in an entity of their
 * own, which follows the later one when that is read. For one thread.
 */
public final class EntitiesSoFar {
    private static final int MOST_DESCRIPTIONS = 8;

    private final CandidateMentions mentions;
    private final Profile[] profiles;
    private final int[] previous;

    /** The entity of each mention to come that a pronoun has been compared with. */
    private final Map<Integer, Profile> expected = new HashMap<>();

    private final ForwardLinks forward;

    /** For each mention, 1 if it calls the hearer, -1 if not, and 0 until someone asks. */
    private final byte[] addresses;

    private final Identities identities;
    /** The entity of each identity that has been mentioned. */
    private final @Nullable Profile[] identified;

    /** What an entity's mentions have told so far. Its size is bounded, however many they are. */
    public static final class Profile {
        /** The mention that it is known by: its first, but for pronouns that point ahead to that one. */
        public final int first;

        public int last;

        public int size;
        public Gender gender = Gender.UNKNOWN;
        public AgreementTraits.Count number = AgreementTraits.Count.UNKNOWN;
        public EntityType type = EntityType.UNKNOWN;
        private final int[] genders = new int[Gender.values().length];
        private final int[] numbers = new int[AgreementTraits.Count.values().length];
        private final int[] types = new int[EntityType.values().length];
        /** A bit for each grammatical type and person among its mentions. */
        public int kinds;
        /** The named speaker who has called it "I" outside quotations, or 0. */
        public int speaker;
        /** Its distinct names and noun phrases; names are never displaced by nouns. */
        public final List<CandidateMention> descriptions = new ArrayList<>(2);
        /** The families of its pronouns. */
        public final List<Integer> pronouns = new ArrayList<>(0);

        /** The identity of its first mention that has one, or -1. */
        int identity = -1;

        private Profile(int first) {
            this.first = first;
        }

        /** Each trait goes by a vote of the mentions that know it. */
        private void vote(CandidateMention phrase) {
            AgreementTraits agreement = phrase.agreement();
            genders[agreement.gender().ordinal()]++;
            numbers[agreement.number().ordinal()]++;
            boolean vague = phrase.isPronoun() && agreement.animacy() != AgreementTraits.Animacy.ANIMATE;
            types[phrase.type().ordinal()] += vague ? 0 : 1;
            gender = GENDERS[majority(genders)];
            number = NUMBERS[majority(numbers)];
            type = TYPES[majority(types)];
        }

        /** The commonest known value, or 0 for unknown. */
        private static int majority(int[] votes) {
            int best = 0;
            for (int value = 1; value < votes.length; value++) {
                best = votes[value] > (best == 0 ? 0 : votes[best]) ? value : best;
            }
            return best;
        }
    }

    private static final Gender[] GENDERS = Gender.values();
    private static final AgreementTraits.Count[] NUMBERS = AgreementTraits.Count.values();
    private static final EntityType[] TYPES = EntityType.values();

    public EntitiesSoFar(CandidateMentions mentions) {
        identities = mentions.identities();
        identified = new Profile[identities.size()];
        this.mentions = mentions;
        profiles = new Profile[mentions.size()];
        previous = new int[mentions.size()];
        forward = new ForwardLinks(mentions.size());
        addresses = new byte[mentions.size()];
    }

    /** Adds the next mention to its antecedent's entity, or to a new one when the antecedent is -1; but a settled mention to its identity's. */
    public void add(int mention, int antecedent) {
        Profile waiting = expected.isEmpty() ? null : expected.remove(mention);
        Profile settled = settled(mention);
        Profile chosen = settled != null && settled != waiting
                ? settled
                : antecedent < 0 ? new Profile(mention) : profile(antecedent);
        // Another use of a name may have joined those who wait, though its own link leads elsewhere.
        Profile profile = chosen == waiting ? new Profile(mention) : chosen;
        forward.add(mention, antecedent);
        if (waiting != null) {
            Deque<Integer> members = new ArrayDeque<>();
            for (int member = waiting.last; member != mention; member = previous[member]) {
                members.push(member);
            }
            members.forEach(member -> join(member, profile));
        }
        join(mention, profile);
    }

    /** Whether the links from an earlier mention lead ahead to the one being read. */
    boolean waitsFor(int earlier, int reading) {
        return forward.awaited(earlier, reading) == reading;
    }

    private void join(int mention, Profile profile) {
        profiles[mention] = profile;
        if (identities.of(mention) >= 0) {
            identified[identities.of(mention)] = profile;
        }
        count(mention, profile);
    }

    private void count(int mention, Profile profile) {
        CandidateMention phrase = mentions.get(mention);
        AgreementTraits agreement = phrase.agreement();
        profile.identity = profile.identity < 0 ? identities.of(mention) : profile.identity;
        previous[mention] = profile.size == 0 ? -1 : profile.last;
        profile.last = mention;
        profile.size++;

        profile.vote(phrase);
        profile.kinds |= 1
                << (phrase.isPronoun() ? 1 + agreement.person() : phrase.kind().ordinal());
        if (profile.speaker == 0) {
            profile.speaker = selfOf(mentions, mention);
        }
        if (!phrase.isPronoun()) {
            describe(profile.descriptions, phrase);
        } else if (profile.pronouns.size() < MOST_DESCRIPTIONS && !profile.pronouns.contains(phrase.family())) {
            profile.pronouns.add(phrase.family());
        }
    }

    /** The entity that the mention's identity already has, if any. */
    @Nullable
    Profile settled(int mention) {
        return identities.of(mention) < 0 ? null : identified[identities.of(mention)];
    }

    /** Remembers {@link Constraints#isAddress}, which each candidate of a mention asks for. */
    boolean isAddress(int mention) {
        if (addresses[mention] == 0) {
            addresses[mention] = (byte) (Constraints.isAddress(mentions, mention) ? 1 : -1);
        }
        return addresses[mention] > 0;
    }

    /** The named speaker whom the mention must be, being their unquoted "I"; or 0. */
    static int selfOf(CandidateMentions mentions, int mention) {
        CandidateMention phrase = mentions.get(mention);
        var voice = mentions.text().voice(phrase.head());
        boolean self =
                phrase.agreement().person() == 1 && phrase.agreement().number() == AgreementTraits.Count.SINGULAR;
        return self && !voice.quoted() ? voice.speaker() : 0;
    }

    private static void describe(List<CandidateMention> descriptions, CandidateMention phrase) {
        int displaced = -1;
        for (int i = descriptions.size() - 1; i >= 0; i--) {
            if (descriptions.get(i).wording().core() == phrase.wording().core()) {
                return;
            }
            displaced = descriptions.get(i).kind() == CandidateMention.Kind.NAME ? displaced : i;
        }
        if (descriptions.size() == MOST_DESCRIPTIONS && displaced >= 0) {
            descriptions.remove(displaced);
        }
        if (descriptions.size() < MOST_DESCRIPTIONS) {
            descriptions.add(phrase);
        }
    }

    /** The mention that a mention's entity is known by. */
    public int of(int mention) {
        return profile(mention).first;
    }

    /** Whether both mentions have been added, and to one entity. -1 has not. */
    public boolean together(int a, int b) {
        return a >= 0 && b >= 0 && profiles[a] != null && profiles[a] == profiles[b];
    }

    public boolean has(int mention) {
        return mention >= 0 && profiles[mention] != null;
    }

    /** The entity's mention before this one, or -1. */
    public int previous(int mention) {
        return previous[mention];
    }

    /** The entity of a mention. One that is still to come has its identity's, or else one of its own. */
    public Profile profile(int mention) {
        Profile added = profiles[mention];
        return added != null ? added : toCome(mention);
    }

    private Profile toCome(int mention) {
        Profile profile = settled(mention);
        profile = profile != null ? profile : expected.get(mention);
        if (profile == null) {
            profile = new Profile(mention);
            count(mention, profile);
            expected.put(mention, profile);
        }
        return profile;
    }
}
