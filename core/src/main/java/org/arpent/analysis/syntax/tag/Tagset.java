package org.arpent.analysis.syntax.tag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.token.ClassLabels;
import org.arpent.document.Word;
import org.arpent.learn.Conjunctions;
import org.arpent.learn.Perceptron;

/**
 * Tags made of parts, such as {@code NOUN|Gender=Fem|Number=Sing}. A tag's score is its own plus those of its parts,
 * so a rare tag gains from what was learned of the others.
 */
public final class Tagset {
    /** The features that say most about how a word attaches. */
    private static final List<String> SYNTACTIC = List.of("Case=", "Poss=", "PronType=", "VerbForm=");

    private final ClassLabels tags;
    private final int classes;
    private final int[][] parts;
    private final List<String> upos;
    private final List<String> feats;

    Tagset(ClassLabels tags) {
        this.tags = tags;
        ClassLabels shared = ClassLabels.of(
                tags.names().stream().filter(tag -> tag.contains("|")).flatMap(tag -> Arrays.stream(tag.split("\\|"))));
        classes = tags.size() + shared.size();
        upos = tags.names().stream().map(tag -> upos(tag).intern()).toList();
        feats = tags.names().stream().map(tag -> feats(tag)).toList();
        parts = new int[tags.size()][];
        for (int tag = 0; tag < parts.length; tag++) {
            IntStream others = Arrays.stream(tags.name(tag).split("\\|"))
                    .mapToInt(shared::id)
                    .filter(id -> id >= 0)
                    .map(id -> tags.size() + id);
            parts[tag] = IntStream.concat(IntStream.of(tag), others).toArray();
        }
    }

    static String tag(Word word) {
        return tag(word.upos(), word.feats());
    }

    private static String tag(String upos, String feats) {
        return feats.isEmpty() ? upos : upos + "|" + feats;
    }

    public static String upos(String tag) {
        int bar = tag.indexOf('|');
        return bar < 0 ? tag : tag.substring(0, bar);
    }

    public String upos(int tag) {
        return upos.get(tag);
    }

    public String feats(int tag) {
        return feats.get(tag);
    }

    static String feats(String tag) {
        int bar = tag.indexOf('|');
        return bar < 0 ? "" : tag.substring(bar + 1);
    }

    /** The part of a tag that is chosen before parsing: the part of speech, and what bears on attachment. */
    static String category(String tag) {
        List<String> kept = new ArrayList<>();
        boolean participle = tag.contains("VerbForm=Part");
        for (String feature : feats(tag).split("\\|")) {
            if (SYNTACTIC.stream().anyMatch(feature::startsWith) || (participle && feature.startsWith("Tense="))) {
                kept.add(feature);
            }
        }
        return tag(upos(tag), String.join("|", kept));
    }

    public ClassLabels tags() {
        return tags;
    }

    /** How many classes a classifier needs, for the tags and their parts. */
    int classes() {
        return classes;
    }

    public int score(int tag, int[] scores) {
        int score = 0;
        for (int part : parts[tag]) {
            score += scores[part];
        }
        return score;
    }

    /** The candidate with the highest score, apart from {@code excluded}; -1 if there is none. */
    public int best(int[] candidates, int[] scores, int excluded) {
        int best = -1;
        int highest = Integer.MIN_VALUE;
        for (int tag : candidates) {
            int score = score(tag, scores);
            if (score > highest && tag != excluded) {
                best = tag;
                highest = score;
            }
        }
        return best;
    }

    /** Updates the learner unless the right tag leads all other candidates by the margin. */
    public void update(
            Perceptron learner, Conjunctions features, int[] candidates, int[] scores, int right, int margin) {
        int rival = best(candidates, scores, right);
        if (rival >= 0 && score(right, scores) - score(rival, scores) < margin) {
            updateOwnParts(learner, features, right, rival, 1);
            updateOwnParts(learner, features, rival, right, -1);
        }
        learner.tick();
    }

    private void updateOwnParts(Perceptron learner, Conjunctions features, int tag, int other, int sign) {
        for (int part : parts[tag]) {
            if (Arrays.stream(parts[other]).noneMatch(others -> others == part)) {
                learner.update(features, part, sign);
            }
        }
    }
}
