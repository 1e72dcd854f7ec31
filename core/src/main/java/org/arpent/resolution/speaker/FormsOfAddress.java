package org.arpent.resolution.speaker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.tree.Parse;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/** Who says "papa", "sir" or "my dear", as the turns of this text show whose tag is a name or "I". Immutable. */
final class FormsOfAddress {
    private record Habit(int speaker, String form) {}

    private final CandidateMentions mentions;
    private final Map<Habit, Integer> habits = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final Map<Integer, Double> shareOfTurns = new HashMap<>();

    FormsOfAddress(List<SpeechTurn> turns, CandidateMentions mentions, int[] entityOf) {
        this.mentions = mentions;
        List<SpeechTurn> sure = turns.stream()
                .filter(turn -> turn.tag() >= 0 && SpeechTags.isSure(mentions.get(turn.tag())))
                .toList();
        for (SpeechTurn turn : sure) {
            int speaker = entityOf[turn.tag()];
            shareOfTurns.merge(speaker, 1.0 / sure.size(), Double::sum);
            for (String form : forms(turn)) {
                habits.merge(new Habit(speaker, form), 1, Integer::sum);
                uses.merge(form, 1, Integer::sum);
            }
        }
    }

    /** The sum, over the turn's forms, of log((seen + 1) / (expected + 1)), where chance gives what is expected. */
    double fit(SpeechTurn turn, int speaker) {
        double sum = 0;
        for (String form : forms(turn)) {
            double expected = uses.getOrDefault(form, 0) * shareOfTurns.getOrDefault(speaker, 0.0);
            sum += StrictMath.log((habits.getOrDefault(new Habit(speaker, form), 0) + 1) / (expected + 1));
        }
        return sum;
    }

    private List<String> forms(SpeechTurn turn) {
        return turn.mentions(Cue.Role.VOCATIVE)
                .mapToObj(mention -> form(mentions.get(mention)))
                .distinct()
                .toList();
    }

    /** The head and the last word, so that "my dear papa" is "papa" and "Mr. Vane" is not "Mrs. Vane". */
    private String form(CandidateMention vocative) {
        Parse parse = mentions.parse();
        return parse.key(vocative.head()) + " " + parse.key(vocative.wording().coreEnd() - 1);
    }
}
