package org.arpent.bench;

import static org.arpent.bench.RecipeSteps.join;
import static org.arpent.bench.RecipeSteps.parsed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.bench.RecipeSteps.Layers;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Word;
import org.arpent.format.Corpus;
import org.arpent.language.Lexicon;
import org.arpent.language.WordClusters;
import org.arpent.resolution.mention.EntityType;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusEncoder;
import org.arpent.train.data.TrainingData;

/**
 * How the French models are made. Democrat's training texts have neither syntax nor entity types, so the model's own
 * parser supplies the first, and other corpora the second.
 */
final class FrenchRecipe implements Recipe {
    private static final EncoderId XLM_ROBERTA = new EncoderId(
            "FacebookAI/xlm-roberta-base",
            "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
            "6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb");

    /** The texts of fr-litbank that Democrat lacks, in training and in dev. */
    private static final List<String> MORE_NOVELS = List.of("Jean-Christophe", "Manon", "balzac");

    private final RecipeSteps steps;
    private final Corpora corpora;
    private final List<Annotated> corpus;
    private final List<Annotated> dev;
    private final List<Annotated> web;
    private final List<Annotated> news;
    private final List<Annotated> treebank;
    private final List<Annotated> novels;
    private final List<Annotated> appositions;
    private final HeldOut heldOut;
    private final Lexicon lexicon;
    private final Annotator annotator;
    private final Analyses analyses;

    /** Reads the corpora and learns the syntax. */
    FrenchRecipe(RecipeSteps steps) throws IOException {
        this.steps = steps;
        corpora = steps.corpora();
        lexicon = Lexicons.french(corpora.folder().resolve("lexicons"));

        corpus = corpora.read("fr-democrat/train");
        dev = corpora.read("fr-democrat/dev");
        heldOut = new HeldOut(corpora.texts("fr-democrat/dev", "fr-litbank/dev"));
        web = corpora.read("ud-fr-gsd/dev");
        news = corpora.read("ud-fr-pud");
        treebank = join(
                web,
                corpora.read("ud-fr-parisstories", "ud-fr-rhapsodie"),
                news,
                Corpus.read(CheckoutFiles.path("models/treebanks/fr-dialogue.conllu")));
        annotator = steps.annotator("fr", treebank);
        analyses = new Analyses(annotator, List.of(), parsed(annotator, corpus));
        appositions = heldOut.removedFrom(Appositions.of(join(web, news)));
        novels = heldOut
                .removedFrom(corpora.read("fr-litbank/train").stream()
                        .filter(novel ->
                                MORE_NOVELS.stream().anyMatch(novel.document().id()::startsWith))
                        .toList())
                .parallelStream()
                .map(novel -> withTypesOfGum(annotator, novel))
                .toList();
    }

    @Override
    public Path draft() throws IOException {
        return steps.train("fr-draft", new TrainingData(corpus, List.of(), novels, dev), lexicon, analyses, null);
    }

    /** The encoder is multilingual, so English GUM supplies entity types, and links in modern prose. */
    @Override
    public Path accurate() throws IOException {
        List<Annotated> english = corpora.openGum("train");
        return steps.train(
                "fr-accurate",
                new TrainingData(corpus, english, english, dev),
                lexicon,
                analyses,
                new Layers(XLM_ROBERTA, CorpusEncoder.LAYERS));
    }

    @Override
    public Path fast(Path accurate) throws IOException {
        Teacher teacher = new Teacher(List.of(accurate), "fr", annotator, steps.cache());
        List<Annotated> typed = join(teacher.fromWords(corpus), novels, treebank);
        List<Annotated> modern = heldOut.removedFrom(join(teacher.fromWords(news), teacher.fromText(sentences(web))));
        List<Annotated> taught = join(
                modern, teacher.fromWords(DescriptionPairs.of(modern, RecipeSteps.SEED)), teacher.fromWords(novels));
        List<Annotated> legal = corpora.read("fr-democrat-legal/train");
        List<Document> parsed = join(analyses.predicted(), parsed(annotator, legal));
        WordClusters clusters = clusters(join(parsed, Analyses.documents(join(treebank, novels))));
        TrainingData data = new TrainingData(join(corpus, legal), appositions, typed, dev, taught);
        return steps.train("fr", data, lexicon.with(clusters), new Analyses(annotator, List.of(), parsed), null);
    }

    /** Few French words are one subword to XLM-R, so the words come from texts, and more layers put their parts together. */
    private WordClusters clusters(List<Document> texts) throws IOException {
        WordClustering clustering = steps.clustering(XLM_ROBERTA, 4);
        Set<String> words = texts.stream()
                .flatMap(text -> text.words().stream())
                .filter(word -> word.upos().matches("NOUN|PROPN|VERB|ADJ"))
                .map(word -> word.upos().equals("PROPN") ? word.form() : Lexicon.key(word.lemma()))
                .filter(word -> word.matches("\\p{L}[\\p{L}-]{1,24}"))
                .collect(Collectors.toCollection(TreeSet::new));
        clustering.wholeWords().stream().filter(WordClustering::isName).forEach(words::add);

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
}
