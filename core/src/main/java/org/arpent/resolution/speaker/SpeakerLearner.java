package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;
import org.arpent.learn.LinearLearner;
import org.arpent.learn.Optimiser;
import org.arpent.learn.Weights;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.speaker.SpeakerChain.Marginals;

/**
 * Learns the weights of the {@link SpeakerChain} by maximum likelihood, from conversations in which only some speakers
 * are known. For one thread.
 */
public final class SpeakerLearner {
    /** A raw text is read so many times, and each of its tags is hidden in one of them. */
    private static final int FOLDS = 2;

    /** Annotated conversations are few, and the only ones that show who says a turn that never had a tag. */
    private static final int ANNOTATED_COPIES = 4;

    private static final int PASSES = 3;
    private static final Optimiser OPTIMISER = new Optimiser(0.05f, 1);
    private static final double NEGLIGIBLE_SLOPE = 0.002;
    private static final float RESOLUTION = 0.04f;

    /** A conversation with all its candidates, and with only those that may be right. */
    private record Example(List<SpeakerChoice> all, List<SpeakerChoice> right) {}

    private final List<Example> examples = new ArrayList<>();
    private final Random random = new Random(1);

    /**
     * Adds a text that has no annotation. Its tags are the labels: with "said Ann" hidden, the speaker is still Ann, and
     * with "she said" hidden, a woman.
     */
    public void addRaw(Outcome outcome) {
        Dialogue whole = new Dialogue(outcome, SpeechTurns.of(outcome.mentions()));
        int[] folds = random.ints(whole.turns.size(), 0, FOLDS).toArray();
        for (int fold = 0; fold < FOLDS; fold++) {
            List<SpeechTurn> turns = new ArrayList<>(whole.turns);
            BitSet hidden = new BitSet();
            BitSet unread = new BitSet();
            for (int t = 0; t < turns.size(); t++) {
                SpeechTurn turn = turns.get(t);
                if (folds[t] == fold && turn.tag().exists()) {
                    hidden.set(t);
                    // A tag before its turn stays in the narration, and so teaches how narration leads into speech.
                    unread.set(turn.start(), paragraphEnd(outcome.mentions().parse(), turn.end() - 1));
                    turns.set(t, turn.withoutTags());
                }
            }
            Dialogue dialogue = new Dialogue(outcome, turns);
            add(dialogue, unread, t -> entity -> !hidden.get(t) || fitsTag(whole, t, entity), 1);
        }
    }

    /** A pronoun or a description is taken for someone who speaks elsewhere in the text, or for its own link. */
    private static boolean fitsTag(Dialogue whole, int turn, int entity) {
        int linked = whole.entityOf(whole.turns.get(turn).tag().subject());
        return entity != SpeakerChoice.UNKNOWN
                && whole.admits(turn, entity)
                && (whole.tagCount(entity) > 0 || entity == linked);
    }

    private static int paragraphEnd(Parse parse, int word) {
        int end = word;
        while (end < parse.size() && parse.paragraph(end) == parse.paragraph(word)) {
            end = parse.sentenceEnd(end);
        }
        return end;
    }

    /**
     * Adds a text whose speakers are annotated.
     *
     * @param speakerOf for a quotation's words, the index of the outcome's entity that truly says it; -1 if the outcome
     *     has no such entity; empty if the annotation does not tell
     */
    public void addAnnotated(Outcome outcome, Function<Span, OptionalInt> speakerOf) {
        Dialogue dialogue = new Dialogue(outcome, SpeechTurns.of(outcome.mentions()));
        IntFunction<IntPredicate> right = t -> {
            OptionalInt speaker =
                    speakerOf.apply(dialogue.turns.get(t).quotes().get(0).words());
            return entity -> speaker.orElse(entity) == entity;
        };
        add(dialogue, new BitSet(), right, ANNOTATED_COPIES);
    }

    private void add(Dialogue dialogue, BitSet unread, IntFunction<IntPredicate> right, int copies) {
        SpeakerFeatures features = new SpeakerFeatures(dialogue, unread);
        for (Span conversation : dialogue.conversations()) {
            Example example = new Example(new ArrayList<>(), new ArrayList<>());
            conversation.positions().forEach(t -> {
                SpeakerChoice choice = features.of(t);
                example.all().add(choice);
                example.right().add(keeping(choice, right.apply(t)));
            });
            if (!example.all().equals(example.right())) {
                examples.addAll(Collections.nCopies(copies, example));
            }
        }
    }

    /** The candidates that pass a test; if none does, the unknown speaker; and if a tag rules that out, all of them. */
    private static SpeakerChoice keeping(SpeakerChoice choice, IntPredicate test) {
        int[] entities = choice.entities();
        IntPredicate wanted = IntStream.of(entities).anyMatch(test) ? test : entity -> entity == SpeakerChoice.UNKNOWN;
        int[] places = IntStream.range(0, entities.length)
                .filter(place -> wanted.test(entities[place]))
                .toArray();
        return places.length == 0 || places.length == entities.length
                ? choice
                : new SpeakerChoice(
                        IntStream.of(places).map(place -> entities[place]).toArray(),
                        IntStream.of(places)
                                .mapToObj(place -> choice.features()[place])
                                .toArray(int[][]::new),
                        IntStream.of(places)
                                .mapToObj(place -> choice.entering()[place])
                                .toArray(int[][]::new),
                        choice.again(),
                        choice.inTurn());
    }

    public Weights learn() {
        LinearLearner model = new LinearLearner(1, OPTIMISER);
        for (int pass = 0; pass < PASSES; pass++) {
            Collections.shuffle(examples, random);
            for (Example example : examples) {
                addGradient(model, example);
                model.step();
            }
        }
        return model.toWeights(RESOLUTION);
    }

    /** The features' expected counts given nothing, less those given the labels. */
    private static void addGradient(LinearLearner model, Example example) {
        Marginals[] free = new SpeakerChain(example.all(), model::weight).marginals();
        Marginals[] bound = new SpeakerChain(example.right(), model::weight).marginals();
        for (int t = 0; t < free.length; t++) {
            SpeakerChoice choice = example.all().get(t);
            int[] right = example.right().get(t).entities();
            for (int i = 0, j = 0; i < choice.entities().length; i++) {
                boolean kept = j < right.length && right[j] == choice.entities()[i];
                addGradient(
                        model, choice.features()[i], free[t].candidates()[i] - (kept ? bound[t].candidates()[j] : 0));
                addGradient(model, choice.entering()[i], free[t].entering()[i] - (kept ? bound[t].entering()[j] : 0));
                j += kept ? 1 : 0;
            }
            addGradient(model, choice.again(), free[t].again() - bound[t].again());
            addGradient(model, choice.inTurn(), free[t].inTurn() - bound[t].inTurn());
        }
    }

    private static void addGradient(LinearLearner model, int[] features, double slope) {
        for (int i = 0; i < features.length && Math.abs(slope) > NEGLIGIBLE_SLOPE; i++) {
            model.addGradient(features[i], (float) slope);
        }
    }
}
