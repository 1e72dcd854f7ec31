package org.arpent.train;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.arpent.document.InputException;
import org.arpent.document.Span;
import org.arpent.evaluate.Settings;
import org.arpent.model.Card;
import org.arpent.model.Model;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.detect.EncoderDetector;
import org.arpent.resolution.mention.detect.LinearDetector;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusEncoder;
import org.arpent.train.data.CorpusPreparation;
import org.arpent.train.data.Detectors;
import org.arpent.train.data.HeldOutResults;
import org.arpent.train.data.LabelledCandidates;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;
import org.arpent.train.detector.EncoderDetectorAdaptation;
import org.arpent.train.detector.LinearDetectorAdaptation;
import org.arpent.train.ranker.RankerAdaptation;

/**
 * Adapts a model, the base, to a corpus. The base's detector and then its ranker go on learning from the corpus, and
 * each keeps the share of that change which does best on held-out documents: new = base + share × (learned - base).
 * So one training tries every distance from the base.
 *
 * <p>The held-out documents are dev or, without it, each fold of the corpus in turn.
 */
public final class Adaptation {
    private static final int FOLDS = 3;
    private static final double[] SHARES = {0, 0.25, 0.5, 0.75, 1};
    private static final float LIKELY = 0.5f;

    private final Model base;
    private final Ranker ranker;
    private final String baseName;
    private final TrainingData data;
    private final TrainingOptions options;
    private final Progress progress;
    private final CorpusPreparation preparation;
    private final int folds;
    private final boolean crossValidated;
    private final Settings scoring;

    /** What one of the {@link #SHARES} gave. */
    private record Trial<T>(double share, T result, double score) {}

    /** A detector with its held-out versions, and the mentions that it finds in the held-out documents. */
    private record Detected(Detectors detectors, List<CandidateMentions> mentions) {}

    /** The base's link model must be a ranker, and its encoder, if it has one, must be ready. */
    public Adaptation(Model base, String baseName, TrainingData data, TrainingOptions options, Progress progress) {
        this.base = base;
        ranker = (Ranker) base.links();
        this.baseName = baseName;
        this.data = data;
        this.options = options;
        this.progress = progress;
        crossValidated = data.dev().isEmpty();
        folds = data.corpus().size() < 2 ? 0 : Math.min(FOLDS, data.corpus().size());
        if (crossValidated && folds == 0) {
            throw new InputException(
                    "training data",
                    "adapting a model needs two documents or more, so that one can be held out; cut a long text into"
                            + " chapters, or add dev data");
        }
        // Head match would not show whether the corpus's spans were learned.
        scoring = Settings.COREFUD
                .with(Settings.Match.EXACT)
                .with(data.marksSingletons() ? Settings.Singletons.KEEP : Settings.Singletons.DROP);
        preparation = new CorpusPreparation(
                data,
                options,
                base.lexicon(),
                Analyses.with(base.annotator(), data, options),
                base.encoder() == null ? null : CorpusEncoder.of(base.encoder(), progress),
                progress);
    }

    public Model run() {
        List<AnalysedDocument> corpus = preparation.corpus();
        List<AnalysedDocument> heldOut =
                crossValidated ? corpus.subList(0, data.corpus().size()) : preparation.dev();
        Trial<Detected> detection = adaptDetector(corpus, heldOut);
        Detectors detectors = detection.result.detectors;
        List<CandidateMentions> mentions =
                options.givenMentions() ? mentions(heldOut, detectors, true) : detection.result.mentions;

        List<Ranker> rankers = adaptRanker(preparation.versions(corpus, detectors));
        Trial<HeldOutResults> linking = best(
                "choosing links", share -> resolve(heldOut, mentions, rankers, share), each -> each.conll(scoring));

        List<CandidateMentions> ofBase =
                mentions(heldOut, new Detectors(base.detector(), List.of()), options.givenMentions());
        return new Model(
                base.language(),
                data.marksSingletons(),
                base.lexicon(),
                base.annotator(),
                base.encoder(),
                detectors.detector(),
                RankerAdaptation.counted(ranker.towards(Ranker.mean(rankers), linking.share), linking.result),
                base.decoder(),
                linking.result.calibration(),
                card(
                        detection,
                        linking,
                        HeldOutResults.of(heldOut, ofBase, base.links()).conll(scoring)));
    }

    private Trial<Detected> adaptDetector(List<AnalysedDocument> corpus, List<AnalysedDocument> heldOut) {
        DoubleFunction<Detectors> detectors = base.detector() instanceof EncoderDetector encoded
                ? EncoderDetectorAdaptation.of(encoded, corpus, folds, options.seed(), progress)
                : LinearDetectorAdaptation.of((LinearDetector) base.detector(), corpus, folds, options.seed());
        return best(
                "choosing mentions",
                share -> {
                    Detectors moved = detectors.apply(share);
                    return new Detected(moved, mentions(heldOut, moved, false));
                },
                detected -> mentionF1(heldOut, detected.mentions));
    }

    private List<CandidateMentions> mentions(List<AnalysedDocument> heldOut, Detectors detectors, boolean given) {
        return heldOut.parallelStream()
                .map(document -> {
                    MentionDetector detector = crossValidated ? detectors.heldOutFor(document) : detectors.detector();
                    return CorpusPreparation.mentions(document, detector, given);
                })
                .toList();
    }

    /** The F1 of the exact spans of the likely mentions. */
    private static double mentionF1(List<AnalysedDocument> documents, List<CandidateMentions> detected) {
        long both = 0;
        long either = 0;
        for (int i = 0; i < documents.size(); i++) {
            Set<Span> gold = new HashSet<>(documents.get(i).key().spans());
            List<Span> likely = IntStream.range(0, detected.get(i).size())
                    .mapToObj(detected.get(i)::get)
                    .filter(mention -> mention.detection().likelihood() >= LIKELY)
                    .map(mention -> mention.detection().span())
                    .toList();
            both += likely.stream().filter(gold::contains).count();
            either += gold.size() + likely.size();
        }
        return 2.0 * both / Math.max(1, either);
    }

    /**
     * A ranker for each fold, which has not learned from it, or with dev one that has learned from all. The model takes
     * their mean, which is steadier than one more training would be.
     */
    private List<Ranker> adaptRanker(List<List<LabelledCandidates>> documents) {
        List<List<List<LabelledCandidates>>> sets = IntStream.range(0, crossValidated ? folds : 1)
                .mapToObj(fold -> documents.stream()
                        .filter(versions -> !isHeldOut(versions.get(0).document(), fold))
                        .toList())
                .toList();
        long readings = sets.stream().mapToLong(RankerAdaptation::readings).sum();
        AtomicInteger done = new AtomicInteger();
        return sets.parallelStream()
                .map(set -> RankerAdaptation.of(
                        ranker, set, options.seed(), () -> progress.report("links", done.incrementAndGet(), readings)))
                .toList();
    }

    private boolean isHeldOut(AnalysedDocument document, int fold) {
        return crossValidated && !document.partial() && document.source() % folds == fold;
    }

    private HeldOutResults resolve(
            List<AnalysedDocument> heldOut, List<CandidateMentions> mentions, List<Ranker> rankers, double share) {
        List<Ranker> moved = rankers.parallelStream()
                .map(learned -> ranker.towards(learned, share))
                .toList();
        return new HeldOutResults(IntStream.range(0, heldOut.size())
                .parallel()
                .mapToObj(i -> HeldOutResults.Result.of(heldOut.get(i), mentions.get(i), moved.get(i % moved.size())))
                .toList());
    }

    /** Tries each share in turn. On a tie, the one nearer to the base wins. */
    private <T> Trial<T> best(String stage, DoubleFunction<T> attempt, ToDoubleFunction<T> score) {
        return IntStream.range(0, SHARES.length)
                .mapToObj(i -> {
                    T result = attempt.apply(SHARES[i]);
                    progress.report(stage, i + 1, SHARES.length);
                    return new Trial<>(SHARES[i], result, score.applyAsDouble(result));
                })
                .reduce((kept, next) -> next.score > kept.score ? next : kept)
                .orElseThrow();
    }

    private Card card(Trial<?> detection, Trial<?> linking, double baseScore) {
        Map<String, String> settings = new LinkedHashMap<>(options.settings());
        settings.put("base", baseName);
        settings.put("change in mentions", String.format(Locale.ROOT, "%.2f", detection.share));
        settings.put("change in links", String.format(Locale.ROOT, "%.2f", linking.share));
        String method = (crossValidated ? " by cross-validation, " : " on dev, ") + HeldOutResults.describe(scoring);
        Map<String, Double> scores = new LinkedHashMap<>();
        scores.put("CoNLL F1 of the base" + method, baseScore);
        scores.put("CoNLL F1 of this model" + method, linking.score);
        List<String> notes = new ArrayList<>();
        notes.add("Adapted from " + baseName + ", whose licence it carries. The terms of its own corpus apply too.");
        base.card().notes().forEach(note -> notes.add("From the card of " + baseName + ": " + note));
        return new Card(settings, data.summary(), scores, base.card().licence(), notes);
    }
}
