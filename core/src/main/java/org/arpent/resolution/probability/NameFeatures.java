package org.arpent.resolution.probability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.learn.Hash;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.AgreementTraits.Animacy;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Wording;
import org.arpent.resolution.name.Name;
import org.arpent.resolution.name.NameIndex;
import org.arpent.resolution.probability.NameFlow.Share;

/** Chooses the names to ask a mention about, and says what bears on each answer. Ask for each mention in turn. */
final class NameFeatures {
    private static final float LEAST_SHARE = 0.004f;
    private static final float FAIR_SHARE = 0.2f;
    private static final int RECENT_NAMES = 12;
    private static final int UNLINKED_NAMES = 3;
    private static final int REACH = 24;
    private static final int SENSES_IN_CLASS = 150;

    /** The kinds of mention, which are wrong in different ways. */
    private enum Anaphor {
        /** "She", and "il", which may be a person. */
        SHE,
        IT,
        THEY,
        I,
        /** "We" and "you". */
        WE,
        /** "This", "who". */
        OTHER_PRONOUN,
        /** "The firm". */
        SHORT_DEFINITE,
        DEFINITE,
        NAME,
        INDEFINITE;

        static Anaphor of(CandidateMention phrase) {
            AgreementTraits traits = phrase.agreement();
            return switch (phrase.subtype()) {
                case PERSONAL, POSSESSIVE, REFLEXIVE ->
                    traits.number() == Count.PLURAL ? THEY : traits.animacy() == Animacy.INANIMATE ? IT : SHE;
                case PARTICIPANT -> phrase.isSpeaker() ? I : WE;
                case IMPERSONAL -> OTHER_PRONOUN;
                case DEFINITE, DEMONSTRATIVE -> phrase.span().end() <= phrase.head() + 2 ? SHORT_DEFINITE : DEFINITE;
                case PROPER -> NAME;
                default -> INDEFINITE;
            };
        }

        boolean isThirdPerson() {
            return this == SHE || this == IT || this == THEY;
        }
    }

    private final NameProbabilities.Evidence evidence;
    private final CandidateMentions mentions;
    private final AnalysedText text;
    private final Parse parse;
    private final NameIndex names;
    private final int[] entityOf;

    /** The proper names so far, the most recently borne first. */
    private final List<Integer> recent = new ArrayList<>();

    /** For each name, the last mention that more likely bore it than not. */
    private final int[] lastMentionOf;

    private final int[] features = new int[96];
    private final float[] values = new float[features.length];
    private int size;
    private int template;

    NameFeatures(NameProbabilities.Evidence evidence, int[] entityOf) {
        this.evidence = evidence;
        this.entityOf = entityOf;
        mentions = evidence.outcome().mentions();
        text = mentions.text();
        parse = mentions.parse();
        names = evidence.names();
        lastMentionOf = new int[names.size()];
        Arrays.fill(lastMentionOf, -1);
    }

    void ask(int mention, List<Link> links, List<Share> shares, Consumer<Question> questions) {
        Anaphor kind = Anaphor.of(mentions.get(mention));
        List<Share> asked = new ArrayList<>();
        float properSum = LEAST_SHARE;
        for (Share share : shares) {
            boolean proper = names.get(share.name()).isProper();
            properSum += proper ? share.soft() : 0;
            if (share.name() != names.of(mention) && isWorthAsking(kind, share, proper)) {
                asked.add(share);
            }
        }
        if (kind.isThirdPerson() || kind == Anaphor.SHORT_DEFINITE) {
            addUnlinked(mentions.get(mention), asked);
        }
        for (Share share : asked) {
            size = 0;
            template = 0;
            describeLinks(mention, kind, share, links, properSum);
            describeName(mention, kind, names.get(share.name()));
            if (kind.isThirdPerson()) {
                describeRivals(mention, kind, names.get(share.name()));
            }
            questions.accept(new Question(
                    mention,
                    share.name(),
                    logit(share.soft()),
                    Arrays.copyOf(features, size),
                    Arrays.copyOf(values, size)));
        }
        shares.stream().filter(share -> share.soft() > 0.5).forEach(share -> noteMentionOf(mention, share.name()));
    }

    /**
     * Even an unlikely name helps to find a mention that has none. A description serves only a pronoun; but a plural's members
     * may also stand for "the two firms".
     */
    private boolean isWorthAsking(Anaphor kind, Share share, boolean proper) {
        if (proper && (kind.isThirdPerson() || kind == Anaphor.SHORT_DEFINITE || kind == Anaphor.DEFINITE)) {
            return true;
        }
        return share.soft() >= FAIR_SHARE
                && (proper
                        || kind.isThirdPerson()
                        || evidence.outcome()
                                .members()
                                .containsKey(names.get(share.name()).mentions().get(0)));
    }

    /** "The company" is often the one that the text is about, though no link says so. */
    private void addUnlinked(CandidateMention phrase, List<Share> asked) {
        int added = 0;
        for (int i = 0; i < recent.size() && added < UNLINKED_NAMES; i++) {
            int name = recent.get(i);
            CandidateMention example = mentions.get(names.get(name).example());
            boolean suits = phrase.isPronoun()
                    ? phrase.agreement().admits(example.agreement())
                    : phrase.type() == example.type() || shareWord(phrase, example);
            if (suits && asked.stream().noneMatch(share -> share.name() == name)) {
                asked.add(new Share(name, 0, 0));
                added++;
            }
        }
    }

    private void noteMentionOf(int mention, int name) {
        lastMentionOf[name] = mention;
        if (names.get(name).isProper()) {
            recent.remove(Integer.valueOf(name));
            recent.add(0, name);
            if (recent.size() > RECENT_NAMES) {
                recent.remove(RECENT_NAMES);
            }
        }
    }

    /** How sure the links are. Each measure counts for all, for this kind of mention and of name, and for accurate models. */
    private void describeLinks(int mention, Anaphor kind, Share share, List<Link> links, float properSum) {
        Name name = names.get(share.name());
        int group = Hash.of(kind.ordinal(), name.isProper() ? 1 : 0);
        boolean together = entityOf[mention] >= 0 && entityOf[mention] == entityOf[name.nearest(mention)];
        Decision decision = evidence.outcome().decisions().get(mention);
        float direct = 0;
        for (Link link : links) {
            direct += names.of(link.antecedent()) == name.id() ? link.soft() : 0;
        }
        float soft = logit(share.soft()) / 3;
        float sharp = logit(share.sharp()) / 3;
        float[] measures = {
            1,
            soft,
            Math.max(0, soft),
            sharp,
            Math.max(0, sharp),
            name.isProper() ? share.soft() / properSum : 0,
            direct,
            together ? 1 : 0,
            together ? logit(decision.probability()) / 3 : 0,
            share.soft() == 0 ? 1 : 0,
            logit(mentions.get(mention).detection().likelihood()) / 3
        };
        // A third of the log-odds is on the scale of the other values, which the penalty weighs alike.
        for (float measure : measures) {
            add(0, measure);
            add(group, measure);
            add(0, evidence.accurate() ? measure : 0);
        }
    }

    private void describeName(int mention, Anaphor kind, Name name) {
        CandidateMention phrase = mentions.get(mention);
        int nearest = name.nearest(mention);
        CandidateMention named = mentions.get(nearest);
        int head = phrase.head();
        int pronoun = phrase.isPronoun() ? 1 : 0;
        int proper = name.isProper() ? 1 : 0;
        int sentences = parse.sentence(head) - parse.sentence(named.head());
        add(Hash.of(pronoun, proper, nearest > mention ? -1 - Math.min(1, -sentences) : magnitude(sentences)), 1);
        add(Hash.of(pronoun, proper, magnitude(name.mentions().size())), 1);
        add(
                Hash.of(
                        pronoun,
                        proper,
                        parse.sentence(mentions.get(name.mentions().get(0)).head()) == 0 ? 1 : 0),
                1);
        add(Hash.of(kind.ordinal(), proper, named.type().ordinal()), 1);
        add(Hash.of(kind.ordinal(), named.subtype().ordinal()), 1);
        add(Hash.of(pronoun, phrase.type().ordinal(), named.type().ordinal()), 1);
        AgreementTraits own = phrase.agreement();
        AgreementTraits other = named.agreement();
        add(Hash.of(kind.ordinal(), own.number().ordinal(), other.number().ordinal()), 1);
        add(Hash.of(pronoun, own.gender().ordinal(), other.gender().ordinal()), 1);
        add(Hash.of(pronoun, parse.relation(named.head()).ordinal()), 1);
        add(
                Hash.of(
                        kind.ordinal(),
                        text.voice(head).quoted() ? 1 : 0,
                        text.voice(named.head()).quoted() ? 1 : 0),
                1);
        add(pronoun, logit(named.detection().likelihood()) / 3);
        add(pronoun, phrase.encloses(named) || named.encloses(phrase) ? 1 : 0);
        CandidateMention example = mentions.get(name.example());
        add(kind.ordinal(), shareWord(phrase, example) ? 1 : 0);
        // "The country" suits France, and "the spokesman" is seldom someone who has a name.
        int word = kind == Anaphor.NAME || kind == Anaphor.INDEFINITE
                ? 0
                : phrase.wording().lemma();
        add(Hash.of(word, proper, example.type().ordinal()), 1);
        add(Hash.of(pronoun == 1 ? 0 : word, text.wordClass(example.head(), SENSES_IN_CLASS)), 1);
    }

    /** Whether the head of one mention is a word of another: "the court" and "the Supreme Court". */
    private static boolean shareWord(CandidateMention phrase, CandidateMention named) {
        return Wording.holds(named.wording().content(), phrase.wording().lemma());
    }

    /** Where something else nearby would agree with a pronoun too, only the meaning decides, which a model may not know. */
    private void describeRivals(int mention, Anaphor kind, Name name) {
        CandidateMention pronoun = mentions.get(mention);
        int own = entityOf[name.nearest(mention)];
        int antecedent = lastMentionOf[name.id()];
        int nearer = 0;
        int farther = 0;
        for (int left = mention - 1; left >= Math.max(0, mention - REACH); left--) {
            CandidateMention other = mentions.get(left);
            if (parse.sentence(other.head()) < parse.sentence(pronoun.head()) - 1) {
                break;
            }
            boolean rival = entityOf[left] >= 0
                    && entityOf[left] != own
                    && other.agreement().person() == 3
                    && other.agreement().admits(pronoun.agreement())
                    && parse.relation(other.head()).isArgument();
            nearer += rival && left > antecedent ? 1 : 0;
            farther += rival && left < antecedent ? 1 : 0;
        }
        Relation role = parse.relation(pronoun.head());
        int antecedentRole =
                antecedent < 0 ? 0 : parse.deprel(mentions.get(antecedent).head());
        add(Hash.of(kind.ordinal(), Math.min(2, nearer)), 1);
        add(Hash.of(kind.ordinal(), Math.min(2, farther)), 1);
        add(Hash.of(kind.ordinal(), role.ordinal(), Math.min(1, nearer)), 1);
        add(Hash.of(parse.deprel(pronoun.head()), antecedentRole, Math.min(1, nearer)), 1);
        add(0, pronoun.subtype() == Subtype.POSSESSIVE ? 1 : 0);
    }

    /** Adds the next template's feature. Templates are numbered in the order of these calls, so a new one needs new weights. */
    private void add(int what, float value) {
        template++;
        if (value != 0) {
            features[size] = Hash.of(template, what);
            values[size++] = value;
        }
    }

    /** 0, 1, 2 for up to 3, 3 for up to 7, and so on up to 5. */
    private static int magnitude(int count) {
        return Math.min(5, Integer.SIZE - Integer.numberOfLeadingZeros(count));
    }

    private static float logit(float probability) {
        float p = Math.max(LEAST_SHARE / 2, Math.min(1 - LEAST_SHARE / 2, probability));
        return (float) Math.log(p / (1 - p));
    }
}
