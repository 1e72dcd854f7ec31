package org.arpent.train.data;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.arpent.resolution.name.KnownNames;
import org.arpent.resolution.name.Naming;
import org.arpent.support.progress.Progress;
import org.jspecify.annotations.Nullable;

/** Takes the documents of a training along the way that a text goes in use, as far as the mentions to be linked. */
public record CorpusPreparation(
        TrainingData data,
        TrainingOptions options,
        Lexicon lexicon,
        Analyses analyses,
        @Nullable CorpusEncoder encoder,
        Progress progress) {
    private static final int VERSIONS = 4;

    /** Every document of the corpus with its given syntax, then every one with predicted syntax. Either may be absent. */
    public List<AnalysedDocument> corpus() {
        return Stream.of(analyses.given(), analyses.predicted())
                .flatMap(parsed -> analysed(data.corpus(), parsed, 0, false).stream())
                .toList();
    }

    public List<AnalysedDocument> partial() {
        return analysed(data.partial(), data.corpus().size(), true);
    }

    public List<AnalysedDocument> taught() {
        return analysed(data.taught(), data.corpus().size() + data.partial().size(), false);
    }

    public List<AnalysedDocument> dev() {
        Stream<Document> documents = Analyses.documents(data.dev()).stream()
                .map(each -> options.givenSyntax() ? each : each.withoutSyntax());
        return analysed(data.dev(), Analyses.annotate(analyses.annotator(), documents), 0, false);
    }

    /** What teaches entity types: the corpus if it has any, else whatever part of the treebank has. */
    public List<AnalysedDocument> typed(List<AnalysedDocument> corpus) {
        return data.corpus().stream().anyMatch(CorpusPreparation::hasTypes)
                ? corpus
                : analysed(
                        data.treebank().stream()
                                .filter(CorpusPreparation::hasTypes)
                                .toList(),
                        0,
                        false);
    }

    private static boolean hasTypes(Annotated document) {
        return document.chains().stream()
                .flatMap(chain -> chain.mentions().stream())
                .anyMatch(mention -> !mention.type().isEmpty());
    }

    private List<AnalysedDocument> analysed(List<Annotated> keys, int firstSource, boolean partial) {
        return analysed(
                keys, Analyses.annotate(analyses.annotator(), Analyses.documents(keys).stream()), firstSource, partial);
    }

    private List<AnalysedDocument> analysed(
            List<Annotated> keys, List<Document> parsed, int firstSource, boolean partial) {
        if (encoder != null && !parsed.isEmpty()) {
            encoder.fill(parsed, progress);
        }
        return IntStream.range(0, parsed.size())
                .parallel()
                .mapToObj(i -> analysed(firstSource + i, keys.get(i), parsed.get(i), partial))
                .toList();
    }

    /** An encoder can find the true head where the parser errs, so it learns heads from the corpus's trees, if any. */
    private AnalysedDocument analysed(int source, Annotated key, Document parsed, boolean partial) {
        AnalysedText text = new AnalysedText(
                parsed, Language.of(options.language()), lexicon, encoder == null ? null : encoder.encode(parsed));
        boolean ownTrees = encoder != null
                && !key.document().sentences().isEmpty()
                && key.document().sentences().stream().allMatch(Sentence::isParsed);
        return AnalysedDocument.of(source, key, text, partial, ownTrees ? new Parse(key.document()) : text.parse());
    }

    /**
     * For each document of the corpus and then each partial one, the versions in which the link model reads it, the
     * main one first. A model for predicted mentions reads given ones one time in four, so that it serves for both.
     *
     * @param corpus what {@link #corpus} gave
     */
    public List<List<LabelledCandidates>> versions(List<AnalysedDocument> corpus, Detectors detectors) {
        int size = data.corpus().size();
        Stream<List<LabelledCandidates>> own = IntStream.range(0, size)
                .parallel()
                .mapToObj(source -> versions(
                        IntStream.iterate(source, i -> i < corpus.size(), i -> i + size)
                                .mapToObj(corpus::get)
                                .toList(),
                        detectors.heldOutFor(corpus.get(source))));
        return Stream.concat(own, partial().stream().map(each -> List.of(labelled(each, detectors.detector(), false))))
                .toList();
    }

    private List<LabelledCandidates> versions(List<AnalysedDocument> analysed, MentionDetector detector) {
        List<LabelledCandidates> versions = new ArrayList<>();
        analysed.forEach(each -> versions.add(labelled(each, detector, options.givenMentions())));
        if (!options.givenMentions()) {
            while (versions.size() < VERSIONS - 1) {
                versions.add(versions.get(versions.size() - 1));
            }
            versions.add(labelled(analysed.get(0), detector, true));
        }
        return versions;
    }

    private static LabelledCandidates labelled(AnalysedDocument document, MentionDetector detector, boolean given) {
        return labelled(document, mentions(document, detector, given));
    }

    /** The mentions as the link model meets them, with the names among them grouped. */
    public static LabelledCandidates labelled(AnalysedDocument document, CandidateMentions detected) {
        return LabelledCandidates.of(
                document, Naming.of(detected, KnownNames.NONE).mentions());
    }

    /** The mentions that the detector finds in the document, or the gold ones as it describes them. */
    public static CandidateMentions mentions(AnalysedDocument document, MentionDetector detector, boolean given) {
        return given ? detector.describe(document.text(), document.key().spans()) : detector.detect(document.text());
    }
}
