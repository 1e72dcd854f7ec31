package org.arpent.analysis.syntax.tag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.token.ClassLabels;
import org.arpent.analysis.syntax.token.Forms;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.analysis.syntax.token.TrainingSentence;
import org.arpent.document.Word;
import org.arpent.learn.Classifier;
import org.arpent.learn.Conjunctions;
import org.arpent.learn.Perceptron;
import org.arpent.support.WordMemo;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * Chooses the edit that turns a form into its lemma. An edit is written {@code L ies y}, with tabs: lower the case (or
 * K, keep it), remove an ending and add another.
 */
public final class Lemmatiser {
    private static final int EPOCHS = 5;
    private static final int MARGIN = 8;
    private static final int PRUNING = 1;
    private static final int LONGEST_ENDING = 12;

    /** A word is shown to the learner at most this often, so that the rare ones, which resemble new ones, count. */
    private static final int REPEATS = 3;

    private record Choice(Conjunctions features, int[] candidates, int right) {}

    private final ClassLabels edits;
    private final Classifier model;
    private final List<String[]> steps;
    /** For each tail of an ending that some edit removes, the edits that apply to a word with that tail. */
    private final Map<String, int[]> byTail = new HashMap<>();

    private final WordMemo<String> lemmas = new WordMemo<>();

    private Lemmatiser(ClassLabels edits, Classifier model) {
        this.edits = edits;
        this.model = model;
        this.steps = edits.names().stream().map(edit -> edit.split("\t", 3)).toList();
        ByteReader.require(steps.stream().allMatch(edit -> edit.length == 3), "malformed edit");
        Map<String, int[]> byEnding = edits.groupBy(edit -> Forms.lower(edit.split("\t", 3)[1]));
        for (String ending : byEnding.keySet()) {
            int[] shorter = {};
            for (int length = 0; length <= Math.min(LONGEST_ENDING, ending.length()); length++) {
                int[] inherited = shorter;
                shorter = byTail.computeIfAbsent(
                        ending.substring(ending.length() - length),
                        tail -> byEnding.containsKey(tail)
                                ? IntStream.concat(IntStream.of(inherited), IntStream.of(byEnding.get(tail)))
                                        .toArray()
                                : inherited);
            }
        }
    }

    public static Lemmatiser train(List<TrainingSentence> all, long seed) {
        // Lemmas that come without parts of speech follow another scheme than a treebank's.
        boolean tagged = all.stream().anyMatch(TrainingSentence::isTagged);
        List<TrainingSentence> examples =
                all.stream().filter(example -> !tagged || example.isTagged()).toList();
        ClassLabels edits = ClassLabels.of(examples.stream()
                .flatMap(example -> example.words().stream())
                .filter(word -> !word.lemma().isEmpty())
                .map(Lemmatiser::edit));
        Perceptron learner = new Perceptron(edits.size());
        List<Choice> choices = new Lemmatiser(edits, learner.current()).choices(examples);
        Random random = new Random(seed);
        int[] scores = learner.current().newScores();
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            for (Choice choice : Perceptron.shuffled(choices, random)) {
                learner.current().score(choice.features(), scores);
                scores[choice.right()] -= MARGIN;
                int best = best(choice.candidates(), scores);
                if (best != choice.right()) {
                    learner.update(choice.features(), choice.right(), 1);
                    learner.update(choice.features(), best, -1);
                }
                learner.tick();
            }
        }
        return new Lemmatiser(edits, learner.average(PRUNING));
    }

    private List<Choice> choices(List<TrainingSentence> examples) {
        List<Choice> choices = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        Conjunctions features = new Conjunctions();
        for (TrainingSentence example : examples) {
            for (int i = 0; i < example.tokens().length; i++) {
                Word word = example.words().get(i);
                Token token = example.tokens()[i];
                int right = word.lemma().isEmpty() ? -1 : edits.id(edit(word));
                int count = counts.merge(word.form() + "\t" + Tagset.tag(word) + right, 1, Integer::sum);
                int[] candidates = count <= REPEATS || Integer.bitCount(count) == 1 ? candidates(token) : new int[0];
                if (Arrays.stream(candidates).anyMatch(edit -> edit == right)) {
                    featuresOf(token, word.upos(), word.feats(), features);
                    choices.add(new Choice(features.copy(), candidates, right));
                }
            }
        }
        return choices;
    }

    private static String edit(Word word) {
        String lemma = Forms.plain(word.lemma());
        boolean lower = lemma.equals(Forms.lower(lemma));
        String form = lower ? Forms.lower(Forms.plain(word.form())) : Forms.plain(word.form());
        int common = 0;
        while (common < Math.min(form.length(), lemma.length()) && form.charAt(common) == lemma.charAt(common)) {
            common++;
        }
        return (lower ? "L\t" : "K\t") + form.substring(common) + "\t" + lemma.substring(common);
    }

    private int[] candidates(Token token) {
        String form = token.lower();
        int[] candidates = {};
        for (int length = 0; length <= Math.min(LONGEST_ENDING, form.length()); length++) {
            int[] more = byTail.get(form.substring(form.length() - length));
            if (more == null) {
                break;
            }
            candidates = more;
        }
        return candidates;
    }

    private static int best(int[] candidates, int[] scores) {
        int best = candidates[0];
        for (int edit : candidates) {
            best = scores[edit] > scores[best] ? edit : best;
        }
        return best;
    }

    /** The lemma of a tagged word; the empty string if no lemma was learned. */
    public String lemma(Token token, String upos, String feats) {
        // These two hashes are all that the features see of the tags.
        long tags = ((long) upos.hashCode() << 32) + feats.hashCode();
        String known = lemmas.get(token.form(), tags);
        return known != null ? known : lemmas.put(token.form(), tags, find(token, upos, feats));
    }

    private String find(Token token, String upos, String feats) {
        int[] candidates = candidates(token);
        String lemma = "";
        if (candidates.length > 0) {
            int[] scores = model.newScores();
            model.score(featuresOf(token, upos, feats, new Conjunctions()), scores);
            lemma = apply(steps.get(best(candidates, scores)), token.plain());
        }
        return edits.size() > 0 && (lemma.isEmpty() || lemma.equals(token.form())) ? token.form() : lemma;
    }

    private static String apply(String[] edit, String plain) {
        String form = edit[0].equals("L") ? Forms.lower(plain) : plain;
        return form.substring(0, Math.max(0, form.length() - edit[1].length())) + edit[2];
    }

    private static Conjunctions featuresOf(Token token, String upos, String feats, Conjunctions f) {
        int pos = upos.hashCode();
        int tag = feats.hashCode();
        f.start(0).add(pos, token.shape()).add(pos, tag).add(token.word()).add(token.word(), pos);
        f.add(token.word(), pos, tag, token.shape()).add(token.stem(), pos);
        f.add(token.suffix(1), pos, tag).add(token.suffix(2), pos, tag).add(token.ending(), pos, tag);
        f.add(token.suffix(2), pos).add(token.ending(), pos).add(token.suffix(4), pos);
        return f.add(token.suffix(5), pos).add(token.suffix(6), pos);
    }

    public void write(ByteWriter out) {
        model.write(out.strings(edits.names()));
    }

    public static Lemmatiser read(ByteReader in) {
        ClassLabels edits = new ClassLabels(in.strings());
        return new Lemmatiser(edits, Classifier.read(in, edits.size()));
    }
}
