package org.arpent.pairwise.experiment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.metric.Counts;
import org.arpent.metric.Metrics;
import org.arpent.metric.Score;
import org.arpent.pairwise.experiment.ChosenSequences.Sequence;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.partition.Overlap;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.Decoders;
import org.arpent.resolution.decode.MentionPartition;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.link.ScoredLinks;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.LabelledCandidates;

/** Tries every sequence of indicators on dev, and keeps the best by decoded score for each decoder and genre. */
final class SequenceSearch {
    /** Every sequence starts with these. Alone and uncut, they make the gramtype model. */
    static final List<Indicator<Pair>> GRAMTYPE = Indicators.named(List.of("right-type", "left-type"));

    private SequenceSearch() {}

    /** The shorter first, so that they win ties. */
    static List<List<Indicator<Pair>>> sequences(List<Indicator<Pair>> indicators, int depth) {
        List<List<Indicator<Pair>>> all = new ArrayList<>(List.of(GRAMTYPE));
        for (int i = 0; i < all.size() && all.get(i).size() < depth; i++) {
            List<Indicator<Pair>> start = all.get(i);
            for (Indicator<Pair> next : indicators) {
                if (start.stream().noneMatch(used -> used.name().equals(next.name()))) {
                    all.add(Stream.concat(start.stream(), Stream.of(next)).toList());
                }
            }
        }
        return all;
    }

    /** A choice for each decoder. */
    static Map<String, ChosenSequences> run(
            Function<List<Indicator<Pair>>, LinkModel> learner,
            List<String> decoders,
            List<LabelledCandidates> dev,
            Protocol protocol,
            Progress progress) {
        Map<String, List<Integer>> genres = IntStream.range(0, dev.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> ChosenSequences.genre(dev.get(i))));
        genres.values().removeIf(own -> own.size() < protocol.genreDocuments() || own.size() == dev.size());
        genres.put("", IntStream.range(0, dev.size()).boxed().toList());
        Map<String, Map<String, Sequence>> best = new HashMap<>();
        List<List<Indicator<Pair>>> sequences = sequences(Indicators.named(protocol.indicators()), protocol.depth());
        for (int done = 0; done < sequences.size(); done++) {
            progress.report("sequences", done, sequences.size());
            List<Indicator<Pair>> sequence = sequences.get(done);
            LinkModel model = learner.apply(sequence);
            List<List<List<Counts>>> counts = dev.parallelStream()
                    .map(labelled -> count(labelled, model, decoders))
                    .toList();
            for (int i = 0; i < decoders.size(); i++) {
                int decoder = i;
                Map<String, Sequence> leaders = best.computeIfAbsent(decoders.get(i), key -> new TreeMap<>());
                genres.forEach((genre, documents) -> leaders.merge(
                        genre,
                        new Sequence(
                                sequence,
                                conll(documents.stream().map(d -> counts.get(d).get(decoder)))),
                        (leader, rival) -> rival.dev() > leader.dev() ? rival : leader));
            }
        }
        progress.report("sequences", sequences.size(), sequences.size());
        Map<String, ChosenSequences> choices = new HashMap<>();
        best.forEach((decoder, leaders) ->
                choices.put(decoder, new ChosenSequences(Objects.requireNonNull(leaders.remove("")), leaders)));
        return choices;
    }

    /** The counts of MUC, B³ and CEAF-e under each decoder. Mentions are gold, so their indices can stand for them. */
    private static List<List<Counts>> count(LabelledCandidates labelled, LinkModel model, List<String> decoders) {
        List<CandidateScores> links =
                ScoredLinks.link(model, labelled.mentions(), false).links();
        List<List<Integer>> key = entities(links.size(), mention -> labelled.entities()[mention]);
        return decoders.stream()
                .map(decoder -> {
                    MentionPartition partition =
                            Decoders.named(decoder).orElseThrow().decode(links, warning -> {});
                    return Metrics.CONLL.count(Overlap.of(key, entities(links.size(), partition::entityOf)));
                })
                .toList();
    }

    private static List<List<Integer>> entities(int mentions, IntUnaryOperator entityOf) {
        return IntStream.range(0, mentions)
                .boxed()
                .collect(Collectors.groupingBy(entityOf::applyAsInt))
                .values()
                .stream()
                .filter(entity -> entity.size() > 1)
                .toList();
    }

    private static double conll(Stream<List<Counts>> documents) {
        return new Score(documents
                        .reduce((a, b) -> IntStream.range(0, a.size())
                                .mapToObj(i -> a.get(i).plus(b.get(i)))
                                .toList())
                        .orElse(List.of()))
                .f1();
    }
}
