package org.arpent.bench;

import static org.arpent.bench.RecipeSteps.SEED;
import static org.arpent.bench.RecipeSteps.join;
import static org.arpent.bench.RecipeSteps.parsed;
import static org.arpent.bench.RecipeSteps.sample;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.bench.RecipeSteps.Layers;
import org.arpent.document.Annotated;
import org.arpent.document.Word;
import org.arpent.language.Lexicon;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusEncoder;
import org.arpent.train.data.TrainingData;

/** How the English models are made, from GUM's open texts. Both tiers have one parser and the same lookup tables. */
final class EnglishRecipe implements Recipe {
    private static final EncoderId ROBERTA = new EncoderId(
            "FacebookAI/roberta-base",
            "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
            "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81");
    private static final EncoderId ROBERTA_LARGE = new EncoderId(
            "FacebookAI/roberta-large",
            "722cf37b1afa9454edce342e7895e588b6ff1d59",
            "047c85f0b96269cd62e6f732644f067004eebd95af5b5d35965ae2528f13bf38");
    private static final int TEACHER_LAYERS = 16;
    private static final int LITBANK_EXCERPTS = 30;
    private static final int SPLICED_PASSAGES = 300;
    private static final int NEWS_TEXTS = 400;
    private static final int ANSWERS = 60;

    private final RecipeSteps steps;
    private final Corpora corpora;
    private final List<Annotated> corpus;
    private final List<Annotated> dev;
    private final List<Annotated> web;
    private final List<Annotated> treebank;
    private final List<Annotated> novels;
    private final List<Annotated> news;
    private final Lexicon lexicon;
    private final Annotator annotator;
    private final Analyses analyses;

    /** Reads the corpora and learns the syntax. */
    EnglishRecipe(RecipeSteps steps) throws IOException, JWNLException {
        this.steps = steps;
        corpora = steps.corpora();
        Path nameLists = corpora.folder().resolve("lexicons");
        lexicon = Lexicons.english(nameLists);
        novels = corpora.litBank();
        news = corpora.read("en-tne/train").stream()
                .map(text -> Map.entry(describedNames(text), text))
                .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                .map(Map.Entry::getValue)
                .toList();
        // Most users give raw text, so links are tuned and calibrated under the model's own syntax.
        dev = corpora.allOpenGum("dev").stream()
                .map(each -> new Annotated(each.document().withoutSyntax(), each.chains()))
                .toList();

        // The parser learns from six of the corpus's genres, whose predicted syntax must then come from other parsers.
        List<Annotated> seen = corpora.openGum("train");
        List<Annotated> unseen = without(corpora.allOpenGum("train"), seen);
        corpus = join(seen, unseen);
        web = corpora.read("ud-en-ewt/train");
        treebank = join(web, NamedSubjects.of(web, Lexicons.englishGivenNames(nameLists), SEED));
        annotator = steps.annotator("en", join(seen, treebank));
        analyses = new Analyses(
                annotator,
                Analyses.annotate(annotator, Analyses.documents(corpus).stream()),
                join(steps.jackknife(seen, treebank), parsed(annotator, unseen)));
    }

    @Override
    public Path draft() throws IOException {
        return steps.train("en-draft", new TrainingData(corpus, List.of(), List.of(), dev), lexicon, analyses, null);
    }

    /** The best model that a CPU can train in an hour. It is over three times too slow to ship. */
    private Path teacher() throws IOException {
        return train(
                "en-teacher",
                new TrainingData(corpus, List.of(), List.of(), dev),
                new Layers(ROBERTA_LARGE, TEACHER_LAYERS));
    }

    private Path train(String name, TrainingData data, Layers encoder) throws IOException {
        return steps.train(name, data, lexicon, new Analyses(annotator, List.of(), analyses.predicted()), encoder);
    }

    /**
     * What the teacher labels: news, novels, and answers to questions, which are the nearest to instructions among the open
     * corpora. The news is that with the most descriptions of names.
     */
    private List<Annotated> hardTexts(Teacher teacher) throws IOException {
        return heldOut()
                .removedFrom(join(
                        teacher.fromText(hardNews()),
                        teacher.fromText(NovelPassages.of(corpora.rawNovels())),
                        teacher.fromWords(hardAnswers())));
    }

    private List<Annotated> hardNews() {
        return news.subList(0, Math.min(NEWS_TEXTS, news.size()));
    }

    private List<Annotated> hardAnswers() {
        return sample(webGenre("answers"), ANSWERS);
    }

    private List<Annotated> webGenre(String genre) {
        return web.stream()
                .filter(each -> each.document().id().startsWith(genre))
                .toList();
    }

    /** Encoding is most of the work, so the corpora that mark only some mentions are sampled. */
    @Override
    public Path accurate() throws IOException {
        List<Annotated> partial = join(
                sample(novels, LITBANK_EXCERPTS),
                sample(SplicedPassages.of(novels, SEED), SPLICED_PASSAGES),
                gap(Gap::hasAnswer));
        TrainingData data = new TrainingData(
                corpus, heldOut().removedFrom(partial), List.of(), dev, hardTexts(teacherOf(teacher())));
        return train("en-accurate", data, new Layers(ROBERTA, CorpusEncoder.LAYERS));
    }

    private Teacher teacherOf(Path... models) {
        return new Teacher(List.of(models), "en", annotator, steps.cache());
    }

    /** Both accurate models label the hard texts. The smaller one labels the rest alone. */
    @Override
    public Path fast(Path accurate) throws IOException {
        Teacher teacher = teacherOf(accurate);
        List<Annotated> taughtNovels = sample(novels, LITBANK_EXCERPTS);
        List<Annotated> taught = join(
                hardTexts(teacherOf(teacher(), accurate)),
                teacher.fromText(without(news, hardNews())),
                teacher.fromText(gap(row -> true)),
                teacher.fromWords(corpora.read("en-grimm/train")),
                teacher.fromWords(taughtNovels),
                teacher.fromWords(
                        without(join(webGenre("answers"), webGenre("weblog"), webGenre("reviews")), hardAnswers())));
        List<Annotated> partial = join(without(novels, taughtNovels), SplicedPassages.of(novels, SEED));
        HeldOut heldOut = heldOut();
        TrainingData data =
                new TrainingData(corpus, heldOut.removedFrom(partial), treebank, dev, heldOut.removedFrom(taught));
        WordClustering clustering = steps.clustering(ROBERTA, 1);
        return steps.train("en", data, lexicon.with(clustering.of(clustering.wholeWords())), analyses, null);
    }

    private List<Annotated> gap(Predicate<Gap> wanted) throws IOException {
        return corpora.gap("train/gap-development.tsv").parallelStream()
                .filter(wanted)
                .map(row -> row.annotated(annotator))
                .toList();
    }

    private HeldOut heldOut() throws IOException {
        return new HeldOut(Stream.concat(
                corpora.texts("en-gum/dev", "en-gum/test", "en-litbank/dev", "en-tne/dev"),
                corpora.gap("dev/gap-validation.tsv").stream().map(Gap::text)));
    }

    private static List<Annotated> without(List<Annotated> all, List<Annotated> unwanted) {
        Set<String> ids = unwanted.stream().map(each -> each.document().id()).collect(Collectors.toSet());
        return all.stream().filter(each -> !ids.contains(each.document().id())).toList();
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
