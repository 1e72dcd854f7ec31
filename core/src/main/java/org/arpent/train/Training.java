package org.arpent.train;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.evaluate.Settings;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.model.Card;
import org.arpent.model.Model;
import org.arpent.pairwise.model.Pairwise;
import org.arpent.pairwise.train.PairwiseTraining;
import org.arpent.resolution.decode.Decoders;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusEncoder;
import org.arpent.train.data.DevSet;
import org.arpent.train.data.LabelledCandidates;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;
import org.arpent.train.detector.Detectors;
import org.arpent.train.detector.EncoderDetectorTraining;
import org.arpent.train.detector.LinearDetectorTraining;
import org.arpent.train.ranker.RankerTraining;
import org.jspecify.annotations.Nullable;

/** From analysed documents to a model: mentions, then links, then the figures on dev. */
public final class Training {
    private final TrainingData data;
    private final TrainingOptions options;
    private final Lexicon lexicon;
    private final Analyses analyses;
    private final @Nullable CorpusEncoder encoder;
    private final Progress progress;

    public Training(
            TrainingData data,
            TrainingOptions options,
            Lexicon lexicon,
            Analyses analyses,
            @Nullable CorpusEncoder encoder,
            Progress progress) {
        this.encoder = encoder;
        this.data = data;
        this.options = options;
        this.lexicon = lexicon;
        this.analyses = analyses;
        this.progress = progress;
    }

    public Model run() {
        List<AnalysedDocument> given = samples(data.corpus(), analyses.given(), 0, false);
        List<AnalysedDocument> predicted = samples(data.corpus(), analyses.predicted(), 0, false);
        List<AnalysedDocument> all = new ArrayList<>(given);
        all.addAll(predicted);
        List<AnalysedDocument> taught = samples(
                data.taught(),
                Analyses.annotate(analyses.annotator(), Analyses.documents(data.taught()).stream()),
                data.corpus().size() + data.partial().size(),
                false);
        Detectors detection = encoder == null
                ? LinearDetectorTraining.train(all, typed(all), taught, options.seed(), progress)
                : EncoderDetectorTraining.train(all, typed(all), options.seed(), progress);
        List<List<LabelledCandidates>> documents =
                new ArrayList<>(IntStream.range(0, data.corpus().size())
                        .parallel()
                        .mapToObj(i -> versions(
                                Stream.of(given, predicted)
                                        .filter(form -> !form.isEmpty())
                                        .map(form -> form.get(i))
                                        .toList(),
                                detection))
                        .toList());
        documents.addAll(labelPartial(detection.detector()));
        DevSet dev = dev(detection.detector());
        LinkModel links = options.learner().equals(Pairwise.LEARNER)
                ? PairwiseTraining.train(documents, options, dev, progress)
                : RankerTraining.train(
                        documents,
                        taught.parallelStream()
                                .map(sample -> labelled(sample, detection.heldOutFor(sample), false))
                                .toList(),
                        Indicators.named(
                                options.indicators().isEmpty() ? RankerTraining.INDICATORS : options.indicators()),
                        encoder == null ? null : encoder.encoder(),
                        dev,
                        options.seed(),
                        progress);
        Decoding decoding = Decoding.BEST_FIRST;
        return new Model(
                options.language(),
                data.marksSingletons(),
                lexicon,
                analyses.annotator(),
                encoder == null ? null : encoder.settings(),
                detection.detector(),
                links,
                Decoders.DEFAULT,
                dev.calibrate(links, decoding),
                new Card(options.settings(), data.summary(), scores(dev, links, decoding), "", List.of()));
    }

    private List<AnalysedDocument> samples(
            List<Annotated> keys, List<Document> analysed, int firstSource, boolean partial) {
        if (encoder != null) {
            encoder.fill(analysed, progress);
        }
        return IntStream.range(0, analysed.size())
                .parallel()
                .mapToObj(i -> sample(firstSource + i, keys.get(i), analysed.get(i), partial))
                .toList();
    }

    /** An encoder can find the true head where the parser errs, so it learns heads from the corpus's trees, if any. */
    private AnalysedDocument sample(int source, Annotated key, Document analysis, boolean partial) {
        if (encoder == null) {
            return AnalysedDocument.of(
                    source, key, new AnalysedText(analysis, Language.of(options.language()), lexicon), partial);
        }
        AnalysedText text =
                new AnalysedText(analysis, Language.of(options.language()), lexicon, encoder.encode(analysis));
        boolean hasTrees = !key.document().sentences().isEmpty()
                && key.document().sentences().stream().allMatch(Sentence::isParsed);
        return AnalysedDocument.of(source, key, text, partial, hasTrees ? new Parse(key.document()) : text.parse());
    }

    /** The corpus if it has entity types; else whatever part of the treebank has. */
    private List<AnalysedDocument> typed(List<AnalysedDocument> corpus) {
        if (data.corpus().stream().anyMatch(Training::hasTypes)) {
            return corpus;
        }
        List<Annotated> keys =
                data.treebank().stream().filter(Training::hasTypes).toList();
        return samples(keys, Analyses.annotate(analyses.annotator(), Analyses.documents(keys).stream()), 0, false);
    }

    private static boolean hasTypes(Annotated document) {
        return document.chains().stream()
                .flatMap(chain -> chain.mentions().stream())
                .anyMatch(m -> !m.type().isEmpty());
    }

    /**
     * The forms in which the link model reads one document, the main one first. A model for predicted mentions also
     * reads given ones now and then, so that it serves for both.
     */
    private List<LabelledCandidates> versions(List<AnalysedDocument> samples, Detectors detection) {
        List<LabelledCandidates> versions = new ArrayList<>();
        samples.forEach(
                sample -> versions.add(labelled(sample, detection.heldOutFor(sample), options.givenMentions())));
        if (!options.givenMentions()) {
            while (versions.size() < 3) {
                versions.add(versions.get(versions.size() - 1));
            }
            versions.add(labelled(samples.get(0), detection.heldOutFor(samples.get(0)), true));
        }
        return versions;
    }

    private static LabelledCandidates labelled(
            AnalysedDocument sample, MentionDetector detector, boolean givenMentions) {
        CandidateMentions mentions =
                givenMentions ? detector.describe(sample.text(), sample.key().spans()) : detector.detect(sample.text());
        return LabelledCandidates.of(sample, mentions);
    }

    private List<List<LabelledCandidates>> labelPartial(MentionDetector detector) {
        List<Document> analysed = Analyses.annotate(analyses.annotator(), Analyses.documents(data.partial()).stream());
        return samples(data.partial(), analysed, data.corpus().size(), true).parallelStream()
                .map(sample -> List.of(labelled(sample, detector, false)))
                .toList();
    }

    private DevSet dev(MentionDetector detector) {
        List<Document> analysed = Analyses.annotate(
                analyses.annotator(),
                Analyses.documents(data.dev()).stream().map(d -> options.givenSyntax() ? d : d.withoutSyntax()));
        List<LabelledCandidates> labelledDocuments = samples(data.dev(), analysed, 0, false).parallelStream()
                .map(sample -> labelled(sample, detector, options.givenMentions()))
                .toList();
        // The conventions of the two shared tasks: CRAC for corpora with singletons, CoNLL-2012 for those without.
        return new DevSet(
                labelledDocuments,
                Settings.COREFUD.with(data.marksSingletons() ? Settings.Match.HEAD : Settings.Match.EXACT));
    }

    private static Map<String, Double> scores(DevSet dev, LinkModel links, Decoding decoding) {
        Map<String, Double> scores = new LinkedHashMap<>();
        for (Settings.Match match : dev.labelledDocuments().isEmpty()
                ? List.<Settings.Match>of()
                : List.of(Settings.Match.EXACT, Settings.Match.HEAD)) {
            scores.put(
                    "CoNLL F1 on dev, " + match.name().toLowerCase(Locale.ROOT) + " match, no singletons",
                    new DevSet(dev.labelledDocuments(), dev.settings().with(match))
                            .score(links, decoding)
                            .conll());
        }
        return scores;
    }
}
