package org.arpent.train;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arpent.evaluate.Settings;
import org.arpent.language.Lexicon;
import org.arpent.model.Card;
import org.arpent.model.Model;
import org.arpent.pairwise.model.Pairwise;
import org.arpent.pairwise.train.PairwiseTraining;
import org.arpent.resolution.decode.Decoders;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusEncoder;
import org.arpent.train.data.CorpusPreparation;
import org.arpent.train.data.Detectors;
import org.arpent.train.data.DevSet;
import org.arpent.train.data.HeldOutResults;
import org.arpent.train.data.LabelledCandidates;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;
import org.arpent.train.detector.EncoderDetectorTraining;
import org.arpent.train.detector.LinearDetectorTraining;
import org.arpent.train.ranker.RankerTraining;
import org.jspecify.annotations.Nullable;

/** From analysed documents to a model: mentions, then links, then the figures on dev. */
public final class Training {
    private final CorpusPreparation preparation;

    public Training(
            TrainingData data,
            TrainingOptions options,
            Lexicon lexicon,
            Analyses analyses,
            @Nullable CorpusEncoder encoder,
            Progress progress) {
        preparation = new CorpusPreparation(data, options, lexicon, analyses, encoder, progress);
    }

    public Model run() {
        TrainingData data = preparation.data();
        TrainingOptions options = preparation.options();
        CorpusEncoder encoder = preparation.encoder();
        Progress progress = preparation.progress();
        List<AnalysedDocument> corpus = preparation.corpus();
        List<AnalysedDocument> taught = preparation.taught();
        Detectors detection = encoder == null
                ? LinearDetectorTraining.train(corpus, preparation.typed(corpus), taught, options.seed(), progress)
                : EncoderDetectorTraining.train(corpus, preparation.typed(corpus), options.seed(), progress);
        List<List<LabelledCandidates>> documents = preparation.versions(corpus, detection);
        List<AnalysedDocument> devDocuments = preparation.dev();
        List<CandidateMentions> devMentions = devDocuments.parallelStream()
                .map(each -> CorpusPreparation.mentions(each, detection.detector(), options.givenMentions()))
                .toList();
        DevSet dev = dev(devDocuments, devMentions);
        LinkModel links = options.learner().equals(Pairwise.LEARNER)
                ? PairwiseTraining.train(documents, options, dev, progress)
                : RankerTraining.train(
                        documents,
                        taught.parallelStream()
                                .map(each -> CorpusPreparation.labelled(
                                        each, detection.heldOutFor(each).detect(each.text())))
                                .toList(),
                        Indicators.named(
                                options.indicators().isEmpty() ? RankerTraining.INDICATORS : options.indicators()),
                        encoder == null ? null : encoder.encoder(),
                        dev,
                        options.seed(),
                        progress);
        HeldOutResults results = HeldOutResults.of(devDocuments, devMentions, links);
        return new Model(
                options.language(),
                data.marksSingletons(),
                preparation.lexicon(),
                preparation.analyses().annotator(),
                encoder == null ? null : encoder.settings(),
                detection.detector(),
                links,
                Decoders.DEFAULT,
                results.calibration(),
                new Card(options.settings(), data.summary(), scores(results), "", List.of()));
    }

    private DevSet dev(List<AnalysedDocument> documents, List<CandidateMentions> mentions) {
        List<LabelledCandidates> labelledDocuments = IntStream.range(0, documents.size())
                .parallel()
                .mapToObj(i -> CorpusPreparation.labelled(documents.get(i), mentions.get(i)))
                .toList();
        // The conventions of the two shared tasks: CRAC for corpora with singletons, CoNLL-2012 for those without.
        return new DevSet(
                labelledDocuments,
                Settings.COREFUD.with(
                        preparation.data().marksSingletons() ? Settings.Match.HEAD : Settings.Match.EXACT));
    }

    private static Map<String, Double> scores(HeldOutResults dev) {
        Map<String, Double> scores = new LinkedHashMap<>();
        if (!dev.results().isEmpty()) {
            for (Settings.Match match : List.of(Settings.Match.EXACT, Settings.Match.HEAD)) {
                Settings settings = Settings.COREFUD.with(match);
                scores.put("CoNLL F1 on dev, " + HeldOutResults.describe(settings), dev.conll(settings));
            }
        }
        return scores;
    }
}
