package org.arpent.analysis.syntax.token;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/**
 * Turns annotated documents into training sentences. Each sentence gets the tag dictionary of the other folds, so that
 * training meets unknown words about as often as new text does.
 */
public final class Treebank {
    public static final int FOLDS = 4;

    /** Folds take turns by runs of this many sentences, so that few of a text's own words are in other folds. */
    private static final int RUN = 100;

    /** A shorter sentence can come twice by chance; a longer one is a copy. */
    private static final int DISTINCTIVE_LENGTH = 8;

    /** Some treebanks put in MISC the gender and number that are not audible, as in {@code Gender[lex]=Fem}. */
    private static final Pattern FEATURE_IN_MISC = Pattern.compile("(?:^|\\|)(\\w+)\\[(?:lex|ctxt)](=\\w+)");

    private Treebank() {}

    /** The sentences that have some layer, each once. */
    public static List<TrainingSentence> examples(List<Document> documents) {
        List<TrainingSentence> bare = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        int sentences =
                documents.stream().mapToInt(each -> each.sentences().size()).sum();
        int run = Math.max(1, Math.min(RUN, sentences / (2 * FOLDS)));
        for (Document document : documents) {
            boolean hasFeatures = hasFeatures(document);
            for (Sentence sentence : document.sentences()) {
                List<Word> words =
                        overt(sentence).stream().map(Treebank::withAllFeatures).toList();
                if (words.stream().anyMatch(Treebank::isAnnotated)
                        && (words.size() < DISTINCTIVE_LENGTH || seen.add(sentence.isParsed() + text(words)))) {
                    bare.add(new TrainingSentence(words, new Token[0], bare.size() / run % FOLDS, hasFeatures));
                }
            }
        }
        List<TagDictionary> without = IntStream.range(0, FOLDS)
                .parallel()
                .mapToObj(fold -> dictionary(
                        bare.stream().filter(example -> example.fold() != fold).toList()))
                .toList();
        return bare.stream()
                .map(example -> new TrainingSentence(
                        example.words(),
                        without.get(example.fold()).tokens(forms(example.words())),
                        example.fold(),
                        example.hasFeatures()))
                .toList();
    }

    public static TagDictionary dictionary(List<TrainingSentence> examples) {
        return TagDictionary.of(
                examples.stream().flatMap(example -> example.words().stream()).toList());
    }

    /** The least weight for which a feature is kept. It rises with the data, so that a model stays a few megabytes. */
    public static int pruning(List<TrainingSentence> examples) {
        int words =
                examples.stream().mapToInt(example -> example.words().size()).sum();
        return words < 30_000 ? 2 : 3 + words / 250_000;
    }

    public static boolean hasFeatures(Document document) {
        return document.sentences().stream()
                .flatMap(sentence -> sentence.words().stream())
                .anyMatch(word -> !word.empty() && !word.feats().isEmpty());
    }

    private static boolean isAnnotated(Word word) {
        return !word.upos().isEmpty() || !word.lemma().isEmpty() || word.head() != Word.UNATTACHED;
    }

    private static Word withAllFeatures(Word word) {
        if (!word.misc().contains("]=")) {
            return word;
        }
        Set<String> features = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        features.addAll(Arrays.asList(word.feats().split("\\|")));
        features.remove("");
        for (Matcher displaced = FEATURE_IN_MISC.matcher(word.misc()); displaced.find(); ) {
            if (word.feature(displaced.group(1)).isEmpty()
                    && !displaced.group(2).equals("=Unknown")) {
                features.add(displaced.group(1) + displaced.group(2));
            }
        }
        return word.withMorphology(word.lemma(), word.upos(), word.xpos(), String.join("|", features));
    }

    /** The words that are not empty nodes, their heads being indices in the new list. */
    public static List<Word> overt(Sentence sentence) {
        List<Word> words = sentence.words();
        int[] ranks = new int[words.size()];
        int rank = 0;
        for (int i = 0; i < ranks.length; i++) {
            ranks[i] = words.get(i).empty() ? Word.UNATTACHED : rank++;
        }
        if (rank == words.size()) {
            return words;
        }
        return words.stream()
                .filter(word -> !word.empty())
                .map(word -> word.head() < 0 ? word : word.withDependency(ranks[word.head()], word.deprel()))
                .toList();
    }

    public static List<String> forms(List<Word> words) {
        List<String> forms = new ArrayList<>(words.size());
        for (Word word : words) {
            forms.add(word.form());
        }
        return forms;
    }

    /** What two copies of a sentence have in common. */
    public static String text(List<Word> words) {
        return words.stream().map(word -> Forms.plain(word.form())).collect(Collectors.joining());
    }
}
