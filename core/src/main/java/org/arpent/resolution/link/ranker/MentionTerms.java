package org.arpent.resolution.link.ranker;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.learn.Features;
import org.arpent.learn.Network;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.FeatureSet.Role;
import org.arpent.resolution.feature.MentionInContext;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.support.parallel.Helpers;
import org.arpent.support.parallel.Lookahead;

/**
 * What a mention's own features add to the hidden layer of a trained ranker, in each of its roles. No decision bears on
 * these sums, so other threads can work them out ahead of the linker.
 */
record MentionTerms(float[] left, float[] right, float[] alone) {
    /** How many mentions one thread takes at a time. */
    private static final int PART = 256;

    /** The terms of a document's mentions. For one thread. */
    static final class Source {
        private final Lookahead<Helpers.Range, List<MentionTerms>> parts;
        private final List<MentionTerms> ready = new ArrayList<>();
        private int start;

        Source(FeatureSet templates, Network network, CandidateMentions mentions) {
            parts = new Lookahead<>(
                    Helpers.parts(mentions.size(), PART), range -> ofPart(templates, network, mentions, range));
        }

        /** Those of the mention being read. No earlier one may be asked for afterwards. */
        MentionTerms take(int mention) {
            if (mention - start >= PART) {
                ready.subList(0, mention - start).clear();
                start = mention;
            }
            return peek(mention);
        }

        /** Those of a mention still to come. */
        MentionTerms peek(int mention) {
            while (mention >= start + ready.size()) {
                ready.addAll(parts.next());
            }
            return ready.get(mention - start);
        }
    }

    private static List<MentionTerms> ofPart(
            FeatureSet templates, Network network, CandidateMentions mentions, Helpers.Range range) {
        Features scratch = new Features();
        return IntStream.range(range.start(), range.end())
                .mapToObj(
                        mention -> of(templates.of(new MentionInContext(mentions, mention), scratch), network, scratch))
                .toList();
    }

    private static MentionTerms of(int[] features, Network network, Features scratch) {
        return new MentionTerms(
                sum(Role.LEFT.apply(features, scratch), network),
                sum(Role.RIGHT.apply(features, scratch), network),
                sum(Role.ALONE.apply(features, scratch), network));
    }

    private static float[] sum(Features features, Network network) {
        float[] sum = new float[network.width()];
        network.addInputs(features, sum);
        return sum;
    }
}
