package org.arpent.train;

import java.util.ArrayList;
import java.util.List;
import org.arpent.decode.Decoding;
import org.arpent.document.Annotated;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.link.Calibration;
import org.arpent.link.Decision;
import org.arpent.link.LinkModel;
import org.arpent.link.Linker;
import org.arpent.link.Outcome;

/** Held-out lessons, and the settings by which a model is judged on them. There may be none. */
public record Dev(List<Lesson> lessons, Settings settings) {
    public Evaluation score(LinkModel model, Decoding decoding) {
        Evaluation evaluation = Evaluation.of(settings);
        lessons.parallelStream().forEach(lesson -> {
            Annotated key = lesson.sample().key();
            evaluation.add(
                    key,
                    new Annotated(
                            key.document(), outcome(lesson, model, decoding).chains()));
        });
        return evaluation;
    }

    /** Fits the confidence of the links that the model makes to how often they are right. */
    Calibration calibrate(LinkModel model, Decoding decoding) {
        List<Calibration.Trial> trials = new ArrayList<>();
        for (Lesson lesson : lessons) {
            List<Decision> decisions = outcome(lesson, model, decoding).decisions();
            for (int right = 0; right < decisions.size(); right++) {
                Decision decision = decisions.get(right);
                if (decision.antecedent() >= 0) {
                    trials.add(new Calibration.Trial(
                            decision.probability(), lesson.corefer(decision.antecedent(), right)));
                }
            }
        }
        return Calibration.fit(trials);
    }

    private static Outcome outcome(Lesson lesson, LinkModel model, Decoding decoding) {
        return Linker.link(model, lesson.discourse(), false).decode(decoding, warning -> {});
    }
}
