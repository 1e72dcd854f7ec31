package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.sf.extjwnl.JWNLException;
import org.arpent.document.Annotated;
import org.arpent.format.Corpus;
import org.arpent.link.ranker.Ranker;
import org.arpent.model.Model;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.progress.Progress;
import org.arpent.train.Training;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;

/** How the bundled models that need no encoder are trained. */
record FastRecipes(Corpora corpora, Progress progress) {
    /** Democrat's training texts have no syntax, so the model's own parser supplies it. */
    Model french() throws IOException {
        TrainingOptions options =
                new TrainingOptions("fr", Ranker.LEARNER, List.of(), false, false, 1, PairwiseSettings.DEFAULT);
        List<Annotated> treebank =
                new ArrayList<>(corpora.read("ud-fr-gsd/dev", "ud-fr-parisstories", "ud-fr-rhapsodie", "ud-fr-pud"));
        treebank.addAll(Corpus.read(Path.of("models/treebanks/fr-dialogue.conllu")));
        TrainingData data = new TrainingData(
                corpora.read("fr-democrat/train"), List.of(), treebank, corpora.read("fr-democrat/dev"));
        Analyses analyses = Analyses.of(data, options, Optional.empty(), progress);
        return new Training(data, options, Lexicons.french(lexicons()), analyses, null, progress).run();
    }

    Model english() throws IOException, JWNLException {
        TrainingOptions options =
                new TrainingOptions("en", Ranker.LEARNER, List.of(), false, true, 1, PairwiseSettings.DEFAULT);
        List<Annotated> corpus = corpora.openGum("train");
        List<Annotated> treebank = new ArrayList<>(corpora.read("ud-en-ewt/train"));
        treebank.addAll(NamedSubjects.of(treebank, Lexicons.englishGivenNames(lexicons()), options.seed()));
        Analyses analyses = Analyses.of(
                new TrainingData(corpus, List.of(), treebank, List.of()), options, Optional.empty(), progress);
        List<Annotated> partial = new ArrayList<>(corpora.read("en-litbank/train"));
        partial.addAll(Splices.of(partial, options.seed()));
        corpora.gap("train/gap-development.tsv").forEach(row -> partial.add(row.annotated(analyses.annotator())));
        TrainingData data = new TrainingData(corpus, partial, treebank, corpora.openGum("dev"));
        return new Training(data, options, Lexicons.english(lexicons()), analyses, null, progress).run();
    }

    private Path lexicons() {
        return corpora.folder().resolve("lexicons");
    }
}
