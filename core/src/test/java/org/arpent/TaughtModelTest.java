package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.language.Lexicon;
import org.arpent.language.WordClusters;
import org.arpent.model.ModelFile;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.support.progress.Progress;
import org.arpent.train.Training;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;
import org.arpent.train.data.UncertainLinks;
import org.junit.jupiter.api.Test;

/** Words "p0", "p1"… are people and "t0", "t1"… things. Only the clusters tell so of those past the twentieth. */
class TaughtModelTest {
    private static final int SEEN = 20;

    private static WordClusters clusters() {
        List<WordClusters.Entry> entries = new ArrayList<>();
        for (int i = 0; i <= SEEN; i++) {
            entries.add(new WordClusters.Entry("p" + i + "xyz", false, 1, 1, 0x00ff00ff00ff00ffL));
            entries.add(new WordClusters.Entry("t" + i + "xyz", false, 2, 2, 0xff00ff00ff00ff00L));
        }
        return WordClusters.of(entries);
    }

    /** A person and a thing in either order, then "he", which is the person. */
    private static Annotated text(int number, boolean personFirst) {
        String person = "[p p" + number + "xyz/NOUN/2/nsubj ] came/VERB/0/root";
        String thing = "[t t" + number + "xyz/NOUN/2/nsubj ] came/VERB/0/root";
        return Trees.of(
                personFirst ? person : thing, personFirst ? thing : person, "[p he/PRON/2/nsubj ] left/VERB/0/root");
    }

    private static List<Annotated> texts() {
        return IntStream.range(0, 4 * SEEN)
                .mapToObj(i -> text(i % SEEN, i / SEEN % 2 == 0))
                .toList();
    }

    /** The corpus has no pronoun, so only the model-labelled texts can teach one. */
    private static Resolver train(List<Annotated> taught) throws IOException {
        Annotated repeated = Trees.of(
                "[t t0xyz/NOUN/2/nsubj ] came/VERB/0/root",
                "[p p0xyz/NOUN/2/nsubj ] came/VERB/0/root",
                "[t t0xyz/NOUN/2/nsubj ] left/VERB/0/root");
        TrainingData data = new TrainingData(List.of(repeated), List.of(), List.of(), List.of(), taught);
        TrainingOptions options =
                new TrainingOptions("xx", Ranker.LEARNER, List.of(), false, true, 1, PairwiseSettings.DEFAULT);
        Analyses analyses = Analyses.of(data, options, Optional.empty(), Progress.NONE);
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        ModelFile.write(
                new Training(data, options, Lexicon.EMPTY.with(clusters()), analyses, null, Progress.NONE).run(),
                saved);
        return Resolver.load(new ByteArrayInputStream(saved.toByteArray()), "m").withSingletons(false);
    }

    private static List<String> linked(Resolver resolver, boolean personFirst) {
        return resolver.resolve(text(SEEN, personFirst).document()).entities().stream()
                .flatMap(entity -> entity.mentions().stream().map(mention -> mention.text() + ":" + entity.type()))
                .toList();
    }

    @Test
    void learnsFromModelLabelledTextsAndKnowsNewWordsByTheirClusters() throws IOException {
        Resolver resolver = train(texts());
        assertThat(linked(resolver, true)).containsExactly("p20xyz:person", "he:person");
        assertThat(linked(resolver, false)).containsExactly("p20xyz:person", "he:person");
    }

    @Test
    void learnsNothingFromLinksInDoubt() throws IOException {
        List<Annotated> taught = new ArrayList<>(texts());
        // Each text twice more, now with "he" as the thing, but in doubt.
        for (int i = 0; i < 8 * SEEN; i++) {
            Annotated text = taught.get(i % (4 * SEEN));
            var marks = text.chains().stream()
                    .flatMap(chain -> chain.mentions().stream())
                    .toList();
            var things = marks.stream()
                    .filter(mark -> mark.type().equals("object") || mark.span().start() == 4)
                    .map(UncertainLinks::marked)
                    .toList();
            var people = marks.stream()
                    .filter(mark -> mark.type().equals("person") && mark.span().start() < 4)
                    .toList();
            taught.add(new Annotated(text.document(), List.of(new Chain("t", things), new Chain("p", people))));
        }
        assertThat(linked(train(taught), true)).containsExactly("p20xyz:person", "he:person");
    }

    @Test
    void refusesATableOfClustersThatIsCutShort() {
        assertThatIllegalArgumentException().isThrownBy(() -> WordClusters.read(new byte[17]));
    }
}
