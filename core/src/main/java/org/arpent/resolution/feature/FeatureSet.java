package org.arpent.resolution.feature;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arpent.language.Lexicon;
import org.arpent.learn.Features;

/** The templates that one model uses. */
public final class FeatureSet {
    /** The templates that every ranker learns. */
    public static final FeatureSet FULL = new FeatureSet(
            join(MentionTemplates.GRAMMAR, MentionTemplates.SYNTAX, MentionTemplates.CONTEXT),
            join(PairTemplates.PAPER, PairTemplates.CONTEXT, SpeechTemplates.ALL, EntityTemplates.ALL));

    /** The feature groups of Lassalle and Denis 2013, anaphoricity apart. None reads an earlier decision. */
    public static final FeatureSet PAPER =
            new FeatureSet(join(MentionTemplates.GRAMMAR, MentionTemplates.SYNTAX), PairTemplates.PAPER);

    private static final List<Template<MentionInContext>> KNOWN_OF_MENTION =
            join(FULL.ofMention, LikenessTemplates.OF_MENTION);
    private static final List<Template<Pair>> KNOWN_OF_PAIR =
            join(FULL.ofPair, CataphoraTemplates.ALL, LikenessTemplates.OF_PAIR, SpellingTemplates.OF_PAIR);

    /** The part that a mention plays. Each has its own features. */
    public enum Role {
        LEFT("left "),
        RIGHT("right "),
        /** The right mention, when it is asked whether it has any antecedent. */
        ALONE("");

        private final String prefix;

        Role(String prefix) {
            this.prefix = prefix;
        }

        /** Refills the list with what {@link FeatureSet#of} gave, in this role. */
        public Features apply(int[] features, Features out) {
            int salt = name().hashCode();
            out.clear();
            for (int feature : features) {
                out.add(feature + salt);
            }
            return out;
        }
    }

    private final List<Template<MentionInContext>> ofMention;
    private final List<Template<Pair>> ofPair;
    private final FeatureExtractor<MentionInContext> mentions;
    private final FeatureExtractor<Pair> pairs;

    public FeatureSet(List<Template<MentionInContext>> ofMention, List<Template<Pair>> ofPair) {
        this.ofMention = List.copyOf(ofMention);
        this.ofPair = List.copyOf(ofPair);
        mentions = new FeatureExtractor<>(ofMention);
        pairs = new FeatureExtractor<>(ofPair);
    }

    public List<Template<MentionInContext>> ofMention() {
        return ofMention;
    }

    public List<Template<Pair>> ofPair() {
        return ofPair;
    }

    @SafeVarargs
    private static <T> List<T> join(List<T>... groups) {
        return Stream.of(groups).flatMap(Collection::stream).toList();
    }

    /** The templates of a new ranker: {@link #FULL}, those of links that point ahead, and those that the lexicon's clusters or endings call for. */
    public static FeatureSet forRanker(Lexicon lexicon) {
        boolean clustered = !lexicon.clusters().isEmpty();
        return new FeatureSet(
                join(FULL.ofMention, clustered ? LikenessTemplates.OF_MENTION : List.of()),
                join(
                        FULL.ofPair,
                        CataphoraTemplates.ALL,
                        clustered ? LikenessTemplates.OF_PAIR : List.of(),
                        lexicon.endings().isEmpty() ? List.of() : SpellingTemplates.OF_PAIR));
    }

    /** The templates of these names; throws {@link UnknownNameException} if this release lacks one. */
    public static FeatureSet named(List<String> ofMention, List<String> ofPair) {
        return new FeatureSet(select(KNOWN_OF_MENTION, ofMention), select(KNOWN_OF_PAIR, ofPair));
    }

    private static <T> List<Template<T>> select(List<Template<T>> known, List<String> names) {
        return names.stream()
                .map(name -> known.stream()
                        .filter(template -> template.name().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new UnknownNameException("feature template", name)))
                .toList();
    }

    /** Adds a mention's features to the list. */
    public Features add(MentionInContext mention, Role role, Features out) {
        mentions.add(mention, role.name().hashCode(), out);
        return out;
    }

    /** A mention's features in no role yet, so that they are extracted once for all its roles. */
    public int[] of(MentionInContext mention, Features scratch) {
        mentions.add(mention, 0, scratch.clear());
        return scratch.toArray();
    }

    /** Adds the features that compare the pair's two mentions. */
    public Features add(Pair pair, Features out) {
        pairs.add(pair, 0, out);
        return out;
    }

    /** The same for all the pairs of one right mention, each to the list of the same index. */
    public void add(Pair[] ofOneMention, Features[] out) {
        pairs.addAll(ofOneMention, out);
    }

    /** Each feature of the pair and of its two mentions, in words. */
    public Map<Integer, String> describe(Pair pair) {
        Map<Integer, String> names = new HashMap<>();
        describe(ofPair, pair, 0, "", names);
        for (Role role : List.of(Role.LEFT, Role.RIGHT)) {
            MentionInContext mention =
                    new MentionInContext(pair.mentions, role == Role.LEFT ? pair.leftIndex() : pair.rightIndex());
            describe(ofMention, mention, role.name().hashCode(), role.prefix, names);
        }
        return names;
    }

    private static <T> void describe(
            List<Template<T>> templates, T subject, int salt, String prefix, Map<Integer, String> names) {
        for (Template<T> template : templates) {
            int feature = template.feature(subject, salt);
            if (feature != Template.SILENT) {
                names.put(feature, prefix + template.describe(subject));
            }
        }
    }
}
