package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import org.arpent.analysis.encoder.Encoders;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Word;
import org.arpent.format.Corpus;
import org.arpent.language.Lexicon;
import org.arpent.language.WordClusters;
import org.arpent.model.Model;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.resolution.mention.EntityType;
import org.arpent.support.progress.Progress;
import org.arpent.train.Training;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;

/**
 * How the bundled models that need no encoder are trained. Besides its corpus, each learns from texts that the accurate
 * model of its language has labelled, and takes word clusters from that model's encoder.
 */
record FastRecipes(Corpora corpora, RecipeCache cache, Progress progress) {
    private static final long SEED = 1;
    private static final int TAUGHT_NOVELS = 30;
    private static final List<String> WEB_GENRES = List.of("answers", "weblog", "reviews");

    /** The texts of fr-litbank that Democrat lacks, in training and in dev. */
    private static final List<String> MORE_NOVELS = List.of("Jean-Christophe", "Manon", "balzac");

    Model english() throws IOException, JWNLException {
        List<Annotated> treebank = new ArrayList<>(corpora.read("ud-en-ewt/train"));
        List<Annotated> web = List.copyOf(treebank);
        treebank.addAll(NamedSubjects.of(treebank, Lexicons.englishGivenNames(lexicons()), SEED));
        List<Annotated> parsersOwn = corpora.openGum("train");
        Set<String> ids = parsersOwn.stream().map(each -> each.document().id()).collect(Collectors.toSet());
        List<Annotated> unseen = corpora.allOpenGum("train").stream()
                .filter(each -> !ids.contains(each.document().id()))
                .toList();
        List<Annotated> corpus = join(parsersOwn, unseen);
        Annotator annotator = cache.annotator(Analyses.documents(join(parsersOwn, treebank)), SEED, progress);
        Analyses analyses = new Analyses(
                annotator,
                Analyses.annotate(annotator, Analyses.documents(corpus).stream()),
                join(
                        cache.jackknife(Analyses.documents(parsersOwn), Analyses.documents(treebank), SEED, progress),
                        parsed(annotator, unseen)));

        Teacher teacher = new Teacher("en-accurate", annotator, cache, progress);
        List<Annotated> novels = corpora.read("en-litbank/train");
        List<Annotated> taughtNovels = AccurateRecipes.sample(novels, TAUGHT_NOVELS);
        List<Annotated> taught = new ArrayList<>(teacher.fromText(corpora.read("en-tne/train")));
        taught.addAll(teacher.fromText(corpora.gap("train/gap-development.tsv").parallelStream()
                .map(row -> row.annotated(annotator))
                .toList()));
        taught.addAll(teacher.fromWords(corpora.read("en-grimm/train")));
        taught.addAll(teacher.fromWords(taughtNovels));
        for (String genre : WEB_GENRES) {
            taught.addAll(teacher.fromWords(web.stream()
                    .filter(each -> each.document().id().startsWith(genre))
                    .toList()));
        }
        List<Annotated> partial = join(
                novels.stream()
                        .filter(novel -> taughtNovels.stream()
                                .noneMatch(other -> other.document()
                                        .id()
                                        .equals(novel.document().id())))
                        .toList(),
                Splices.of(novels, SEED));

        HeldOut heldOut = new HeldOut(Stream.concat(
                texts("en-gum/dev", "en-gum/test", "en-litbank/dev", "en-tne/dev"),
                corpora.gap("dev/gap-validation.tsv").stream().map(Gap::text)));
        TrainingData data = new TrainingData(
                corpus,
                heldOut.removedFrom(partial),
                treebank,
                withoutSyntax(corpora.allOpenGum("dev")),
                heldOut.removedFrom(taught));
        Clustering clustering = new Clustering(Encoders.open(AccurateRecipes.ROBERTA, 1, progress), cache);
        Lexicon lexicon = Lexicons.english(lexicons()).with(clustering.of(clustering.wholeWords()));
        return new Training(data, options("en", true), lexicon, analyses, null, progress).run();
    }

    /** Democrat's training texts have neither syntax nor types. The model's own parser and the teacher supply them. */
    Model french() throws IOException {
        List<Annotated> web = corpora.read("ud-fr-gsd/dev");
        List<Annotated> news = corpora.read("ud-fr-pud");
        List<Annotated> treebank = join(
                web,
                corpora.read("ud-fr-parisstories", "ud-fr-rhapsodie"),
                news,
                Corpus.read(Path.of("models/treebanks/fr-dialogue.conllu")));
        Annotator annotator = cache.annotator(Analyses.documents(treebank), SEED, progress);
        List<Annotated> corpus = corpora.read("fr-democrat/train");
        Teacher teacher = new Teacher("fr-accurate", annotator, cache, progress);
        List<Annotated> typed = teacher.fromWords(corpus);

        HeldOut heldOut = new HeldOut(texts("fr-democrat/dev", "fr-litbank/dev"));
        List<Annotated> taught = heldOut.removedFrom(join(teacher.fromWords(news), teacher.fromText(sentences(web))));
        List<Annotated> novels = heldOut
                .removedFrom(corpora.read("fr-litbank/train").stream()
                        .filter(novel ->
                                MORE_NOVELS.stream().anyMatch(novel.document().id()::startsWith))
                        .toList())
                .parallelStream()
                .map(novel -> withTypesOfGum(annotator, novel))
                .toList();
        for (Annotated novel : novels) {
            taught.addAll(teacher.fromWords(List.of(novel)));
        }
        List<Annotated> legal = corpora.read("fr-democrat-legal/train");
        List<Document> parsed = join(Analyses.documents(typed), parsed(annotator, legal));
        WordClusters clusters = frenchClusters(join(parsed, Analyses.documents(join(treebank, novels))));
        TrainingData data = new TrainingData(
                join(corpus, legal), List.of(), join(typed, novels, treebank), corpora.read("fr-democrat/dev"), taught);
        Lexicon lexicon = Lexicons.french(lexicons()).with(clusters);
        Analyses analyses = new Analyses(annotator, List.of(), parsed);
        return new Training(data, options("fr", false), lexicon, analyses, null, progress).run();
    }

    /** Few French words are one subword to XLM-R, so the words come from texts, and more layers put their parts together. */
    private WordClusters frenchClusters(List<Document> texts) throws IOException {
        Clustering clustering = new Clustering(Encoders.open(AccurateRecipes.XLM_ROBERTA, 4, progress), cache);
        Set<String> words = texts.stream()
                .flatMap(text -> text.words().stream())
                .filter(word -> word.upos().matches("NOUN|PROPN|VERB|ADJ"))
                .map(word -> word.upos().equals("PROPN") ? word.form() : Lexicon.key(word.lemma()))
                .filter(word -> word.matches("\\p{L}[\\p{L}-]{1,24}"))
                .collect(Collectors.toCollection(TreeSet::new));
        clustering.wholeWords().stream().filter(Clustering::isName).forEach(words::add);

        return clustering.of(List.copyOf(words));
    }

    /** A novel of fr-litbank, parsed. Its pronouns lose their types, or every "il" would seem to be a person. */
    private static Annotated withTypesOfGum(Annotator annotator, Annotated novel) {
        Document parsed = annotator.annotate(novel.document().withoutSyntax(), warning -> {});
        List<Word> words = parsed.words();
        Function<Markable, String> type = mention -> mention.span()
                        .positions()
                        .anyMatch(word -> words.get(word).upos().matches("NOUN|PROPN"))
                ? EntityType.ofLabel(mention.type()).label()
                : "";
        return new Annotated(
                parsed,
                novel.chains().stream()
                        .map(chain -> new Chain(
                                chain.id(),
                                chain.mentions().stream()
                                        .map(mention ->
                                                Markable.of(mention.span(), mention.head(), type.apply(mention)))
                                        .toList()))
                        .toList());
    }

    /** Each sentence as a text of its own, for a treebank whose sentences are shuffled. */
    private static List<Annotated> sentences(List<Annotated> treebank) {
        List<Annotated> texts = new ArrayList<>();
        for (Document document : Analyses.documents(treebank)) {
            document.sentences().stream()
                    .map(sentence -> document.text()
                            .substring(
                                    sentence.words().get(0).start(),
                                    sentence.words()
                                            .get(sentence.words().size() - 1)
                                            .end()))
                    .forEach(text -> texts.add(new Annotated(Document.of(document.id(), text), List.of())));
        }
        return texts;
    }

    private static TrainingOptions options(String language, boolean givenSyntax) {
        return new TrainingOptions(
                language, Ranker.LEARNER, List.of(), false, givenSyntax, SEED, PairwiseSettings.DEFAULT);
    }

    /** Most users give raw text, so links are tuned and calibrated under the model's own syntax. */
    private static List<Annotated> withoutSyntax(List<Annotated> documents) {
        return documents.stream()
                .map(each -> new Annotated(each.document().withoutSyntax(), each.chains()))
                .toList();
    }

    private static List<Document> parsed(Annotator annotator, List<Annotated> documents) {
        return Analyses.annotate(
                annotator, documents.stream().map(each -> each.document().withoutSyntax()));
    }

    private Stream<String> texts(String... splits) {
        return corpora.read(splits).stream().map(each -> each.document().text());
    }

    @SafeVarargs
    private static <T> List<T> join(List<T>... lists) {
        List<T> all = new ArrayList<>();
        for (List<T> list : lists) {
            all.addAll(list);
        }
        return all;
    }

    private Path lexicons() {
        return corpora.folder().resolve("lexicons");
    }
}
