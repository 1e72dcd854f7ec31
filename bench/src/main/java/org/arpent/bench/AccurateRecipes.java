package org.arpent.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.encoder.Encoders;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Word;
import org.arpent.language.WordClusters;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.support.progress.Progress;
import org.arpent.train.Training;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusEncoder;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;

/**
 * How the bundled models over an encoder are trained. Each takes the parser and the lexicon of its language's fast
 * model, less the word clusters. Encoding is most of the work, so the corpora that mark only some mentions are sampled.
 */
record AccurateRecipes(Corpora corpora, Progress progress) {
    static final EncoderId ROBERTA = new EncoderId(
            "FacebookAI/roberta-base",
            "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
            "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81");
    static final EncoderId XLM_ROBERTA = new EncoderId(
            "FacebookAI/xlm-roberta-base",
            "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
            "6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb");
    private static final int NOVELS = 30;
    private static final int SPLICES = 300;
    private static final int NEWS = 600;

    /** The fast model's parser has seen most of these texts, so their predicted syntax comes from others that have not. */
    Model english() throws IOException {
        Model fast = Bundled.of("en").orElseThrow();
        TrainingOptions options =
                new TrainingOptions("en", Ranker.LEARNER, List.of(), false, false, 1, PairwiseSettings.DEFAULT);
        List<Annotated> corpus = corpora.allOpenGum("train");

        Analyses analyses = new Analyses(
                fast.annotator(),
                List.of(),
                Annotator.jackknife(Analyses.documents(corpus), List.of(), options.seed(), progress));
        TrainingData data =
                new TrainingData(corpus, englishPartial(fast.annotator()), List.of(), corpora.allOpenGum("dev"));
        return new Training(
                        data, options, fast.lexicon().with(WordClusters.EMPTY), analyses, encoder(ROBERTA), progress)
                .run();
    }

    List<Annotated> englishPartial(Annotator annotator) throws IOException {
        List<Annotated> novels = corpora.read("en-litbank/train");
        List<Annotated> partial = new ArrayList<>(corpora.read("en-tne/train").stream()
                .sorted(Comparator.comparingLong(AccurateRecipes::describedNames)
                        .reversed())
                .limit(NEWS)
                .toList());
        partial.addAll(sample(novels, NOVELS));
        partial.addAll(sample(Splices.of(novels, 1), SPLICES));
        partial.addAll(corpora.read("en-grimm/train"));
        corpora.gap("train/gap-development.tsv").stream()
                .filter(Gap::followsItsName)
                .forEach(row -> partial.add(row.annotated(annotator)));
        return partial;
    }

    /** Democrat has no entity types and no modern prose. The encoder is multilingual, so English GUM supplies both. */
    Model french() {
        Model fast = Bundled.of("fr").orElseThrow();
        TrainingOptions options =
                new TrainingOptions("fr", Ranker.LEARNER, List.of(), false, false, 1, PairwiseSettings.DEFAULT);
        List<Annotated> corpus = corpora.read("fr-democrat/train");
        Analyses analyses = Analyses.of(
                new TrainingData(corpus, List.of(), List.of(), List.of()),
                options,
                Optional.of(fast.annotator()),
                progress);
        List<Annotated> english = corpora.openGum("train");
        TrainingData data = new TrainingData(corpus, english, english, corpora.read("fr-democrat/dev"));
        return new Training(
                        data,
                        options,
                        fast.lexicon().with(WordClusters.EMPTY),
                        analyses,
                        encoder(XLM_ROBERTA),
                        progress)
                .run();
    }

    private CorpusEncoder encoder(EncoderId id) {
        return new CorpusEncoder(Encoders.open(id, CorpusEncoder.LAYERS, progress));
    }

    static <T> List<T> sample(List<T> all, int size) {
        List<T> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, new Random(1));
        return shuffled.subList(0, Math.min(size, shuffled.size()));
    }

    /** How many entities have a name and also a description in "the" that shares no word with it. GUM has few. */
    private static long describedNames(Annotated annotated) {
        List<Word> words = annotated.document().words();
        return annotated.chains().stream()
                .filter(chain -> {
                    List<List<String>> mentions = chain.mentions().stream()
                            .map(mention -> mention.span()
                                    .positions()
                                    .mapToObj(i -> words.get(i).form())
                                    .toList())
                            .toList();
                    return mentions.stream()
                            .anyMatch(description -> description.size() > 1
                                    && description.get(0).equalsIgnoreCase("the")
                                    && !isName(description)
                                    && mentions.stream()
                                            .anyMatch(name -> isName(name)
                                                    && Collections.disjoint(
                                                            name, description.subList(1, description.size()))));
                })
                .count();
    }

    private static boolean isName(List<String> forms) {
        String last = forms.get(forms.size() - 1);
        return last.length() > 2 && Character.isUpperCase(last.charAt(0)) && !last.matches("She|They");
    }
}
