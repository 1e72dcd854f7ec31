package org.arpent.train;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.decode.Decoders;
import org.arpent.decode.Decoding;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.evaluate.Settings;
import org.arpent.feature.Indicators;
import org.arpent.learn.Progress;
import org.arpent.lexicon.Lexicon;
import org.arpent.link.LinkModel;
import org.arpent.link.Pairwise;
import org.arpent.mention.Discourse;
import org.arpent.mention.MentionDetector;
import org.arpent.model.Card;
import org.arpent.model.Model;

/** From analysed documents to a model: mentions, then links, then the figures on dev. */
public final class Training {
    private final Material material;
    private final Recipe recipe;
    private final Lexicon lexicon;
    private final Analyses analyses;
    private final Progress progress;

    public Training(Material material, Recipe recipe, Lexicon lexicon, Analyses analyses, Progress progress) {
        this.material = material;
        this.recipe = recipe;
        this.lexicon = lexicon;
        this.analyses = analyses;
        this.progress = progress;
    }

    public Model run() {
        List<Sample> given = samples(material.corpus(), analyses.given(), 0, false);
        List<Sample> predicted = samples(material.corpus(), analyses.predicted(), 0, false);
        List<Sample> all = new ArrayList<>(given);
        all.addAll(predicted);
        DetectorTraining detection = DetectorTraining.of(all, typed(all), recipe.seed(), progress);
        List<List<Lesson>> documents =
                new ArrayList<>(IntStream.range(0, material.corpus().size())
                        .parallel()
                        .mapToObj(i -> versions(
                                Stream.of(given, predicted)
                                        .filter(form -> !form.isEmpty())
                                        .map(form -> form.get(i))
                                        .toList(),
                                detection))
                        .toList());
        documents.addAll(partialLessons(detection.detector()));
        Dev dev = dev(detection.detector());
        LinkModel links = recipe.learner().equals(Pairwise.LEARNER)
                ? PairwiseTraining.train(documents, recipe, dev, progress)
                : RankerTraining.train(
                        documents,
                        Indicators.named(
                                recipe.indicators().isEmpty() ? RankerTraining.INDICATORS : recipe.indicators()),
                        dev,
                        recipe.seed(),
                        progress);
        Decoding decoding = Decoding.BEST_FIRST;
        return new Model(
                recipe.language(),
                material.marksSingletons(),
                lexicon,
                analyses.annotator(),
                detection.detector(),
                links,
                Decoders.DEFAULT,
                dev.calibrate(links, decoding),
                new Card(recipe.settings(), material.summary(), scores(dev, links, decoding), "", List.of()));
    }

    private List<Sample> samples(List<Annotated> keys, List<Document> analysed, int firstSource, boolean partial) {
        return IntStream.range(0, analysed.size())
                .parallel()
                .mapToObj(i -> Sample.of(firstSource + i, keys.get(i), analysed.get(i), lexicon, partial))
                .toList();
    }

    /** The corpus if it has entity types; else whatever part of the treebank has. */
    private List<Sample> typed(List<Sample> corpus) {
        if (material.corpus().stream().anyMatch(Training::hasTypes)) {
            return corpus;
        }
        List<Annotated> keys =
                material.treebank().stream().filter(Training::hasTypes).toList();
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
    private List<Lesson> versions(List<Sample> samples, DetectorTraining detection) {
        List<Lesson> versions = new ArrayList<>();
        samples.forEach(sample -> versions.add(lesson(sample, detection.unaware(sample), recipe.givenMentions())));
        if (!recipe.givenMentions()) {
            while (versions.size() < 3) {
                versions.add(versions.get(versions.size() - 1));
            }
            versions.add(lesson(samples.get(0), detection.unaware(samples.get(0)), true));
        }
        return versions;
    }

    private static Lesson lesson(Sample sample, MentionDetector detector, boolean givenMentions) {
        Discourse discourse =
                givenMentions ? detector.describe(sample.text(), sample.key().spans()) : detector.detect(sample.text());
        return Lesson.of(sample, discourse);
    }

    private List<List<Lesson>> partialLessons(MentionDetector detector) {
        List<Document> analysed =
                Analyses.annotate(analyses.annotator(), Analyses.documents(material.partial()).stream());
        return samples(material.partial(), analysed, material.corpus().size(), true).parallelStream()
                .map(sample -> List.of(lesson(sample, detector, false)))
                .toList();
    }

    private Dev dev(MentionDetector detector) {
        List<Document> analysed = Analyses.annotate(
                analyses.annotator(),
                Analyses.documents(material.dev()).stream().map(d -> recipe.givenSyntax() ? d : d.withoutSyntax()));
        List<Lesson> lessons = samples(material.dev(), analysed, 0, false).parallelStream()
                .map(sample -> lesson(sample, detector, recipe.givenMentions()))
                .toList();
        // The conventions of the two shared tasks: CRAC for corpora with singletons, CoNLL-2012 for those without.
        return new Dev(
                lessons,
                Settings.COREFUD.with(material.marksSingletons() ? Settings.Match.HEAD : Settings.Match.EXACT));
    }

    private static Map<String, Double> scores(Dev dev, LinkModel links, Decoding decoding) {
        Map<String, Double> scores = new LinkedHashMap<>();
        for (Settings.Match match : dev.lessons().isEmpty()
                ? List.<Settings.Match>of()
                : List.of(Settings.Match.EXACT, Settings.Match.HEAD)) {
            scores.put(
                    "CoNLL F1 on dev, " + match.name().toLowerCase(Locale.ROOT) + " match, no singletons",
                    new Dev(dev.lessons(), dev.settings().with(match))
                            .score(links, decoding)
                            .conll());
        }
        return scores;
    }
}
