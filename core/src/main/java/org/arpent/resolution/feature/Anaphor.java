package org.arpent.resolution.feature;

import static org.arpent.resolution.feature.Template.count;
import static org.arpent.resolution.feature.Template.hashed;
import static org.arpent.resolution.feature.Template.oneOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Wording;

/**
 * A mention that may have an antecedent: the subject of the anaphoricity detector.
 *
 * @param earlierMatch the closest likeness that an earlier mention has to it, as an index into {@link #MATCHES}
 */
public record Anaphor(MentionInContext mention, int earlierMatch) {
    private static final List<String> MATCHES = List.of("same string", "same head", "a name in common", "none");

    /** The levels of the detector's hierarchy. */
    public static final List<Indicator<Anaphor>> INDICATORS = List.of(
            Indicators.of(
                    "type",
                    CandidateMention.Kind.values(),
                    a -> a.mention.phrase().kind()),
            new Indicator<>("earlier-match", MATCHES, Anaphor::earlierMatch),
            Indicators.of(
                    "subtype",
                    CandidateMention.Subtype.values(),
                    a -> a.mention.phrase().subtype()));

    private static final List<Template<Anaphor>> TEMPLATES = List.of(
            oneOf("earlier match", MATCHES, Anaphor::earlierMatch),
            count("mentions before", a -> Math.min(25, a.mention.index())),
            count("uses of head before", a -> a.mention.text().usesBefore(a.mention.head())),
            count("uses of head after", a -> a.mention.text().usesAfter(a.mention.head())),
            hashed("first word", a -> a.mention.parse().form(a.mention.start())));
    private static final FeatureExtractor<Anaphor> EXTRACTOR = new FeatureExtractor<>(TEMPLATES);

    /** One for each mention, in order. */
    public static List<Anaphor> all(CandidateMentions mentions) {
        Set<Integer> strings = new HashSet<>();
        Set<Integer> heads = new HashSet<>();
        Set<Integer> names = new HashSet<>();
        List<Anaphor> all = new ArrayList<>(mentions.size());
        for (int index = 0; index < mentions.size(); index++) {
            CandidateMention phrase = mentions.get(index);
            Wording wording = phrase.wording();
            boolean sameString = !strings.add(wording.string());
            boolean sameHead = !heads.add(phrase.isPronoun() ? Hash.of(0, phrase.family()) : wording.lemma());
            boolean sameName = Arrays.stream(wording.names()).anyMatch(names::contains);
            Arrays.stream(wording.names()).forEach(names::add);
            all.add(new Anaphor(
                    new MentionInContext(mentions, index), sameString ? 0 : sameHead ? 1 : sameName ? 2 : 3));
        }
        return all;
    }

    /** The mention's features under these templates, and those that tell what came before it. The list is refilled. */
    public Features features(FeatureSet templates, Features out) {
        EXTRACTOR.add(this, 0, templates.add(mention, FeatureSet.Role.ALONE, out.clear()));
        return out;
    }
}
