package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.arpent.assignment.Assignment;
import org.arpent.evaluate.Diagnosis.Mark;

/** The text of a document, and the mentions of both sides with entity numbers that correspond. */
record DiagnosisView(MentionMatching matching) {
    List<String> words() {
        AlignedWords aligned = matching.key().aligned();
        return IntStream.range(0, aligned.size())
                .mapToObj(at -> aligned.has(at) && !aligned.word(at).empty()
                        ? aligned.word(at).form()
                        : "")
                .toList();
    }

    List<Integer> sentenceStarts() {
        AlignedWords aligned = matching.key().aligned();
        List<Integer> starts = new ArrayList<>();
        int current = -1;
        for (int at = 0; at < aligned.size(); at++) {
            if (aligned.has(at) && aligned.sentence(at) != current) {
                current = aligned.sentence(at);
                starts.add(starts.isEmpty() ? 0 : at);
            }
        }
        return starts;
    }

    List<Mark> key() {
        return marks(matching.key(), entity -> entity + 1, matching.responseOf());
    }

    List<Mark> response() {
        Map<AlignedMention, Integer> keyEntityOf = matching.key().entityOf();
        List<List<AlignedMention>> entities = matching.response().entities();
        List<Assignment.Edge> edges = new ArrayList<>();
        for (int r = 0; r < entities.size(); r++) {
            int row = r;
            MistakeFinder.pieces(entities.get(r), matching.keyOf(), keyEntityOf)
                    .forEach((k, piece) -> edges.add(new Assignment.Edge(row, k, piece.size())));
        }
        int keyEntities = matching.key().entities().size();
        int[] numbers = Assignment.solve(entities.size(), keyEntities, edges);
        int[] fresh = {keyEntities};
        Arrays.setAll(numbers, r -> 1 + (numbers[r] == Assignment.NONE ? fresh[0]++ : numbers[r]));
        return marks(matching.response(), entity -> numbers[entity], matching.keyOf());
    }

    private static List<Mark> marks(
            AlignedEntities side, IntUnaryOperator number, Map<AlignedMention, AlignedMention> partners) {
        List<Mark> marks = new ArrayList<>();
        for (int e = 0; e < side.entities().size(); e++) {
            for (AlignedMention mention : side.entities().get(e)) {
                marks.add(new Mark(mention.span(), number.applyAsInt(e), partners.containsKey(mention)));
            }
        }
        return marks;
    }
}
