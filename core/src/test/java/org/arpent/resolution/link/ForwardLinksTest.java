package org.arpent.resolution.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arpent.resolution.Parsed;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.Decoders;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.name.IdentityStage;
import org.arpent.resolution.name.KnownNames;
import org.arpent.resolution.name.Naming;
import org.junit.jupiter.api.Test;

class ForwardLinksTest {
    private static final Candidates.Window WINDOW = new Candidates.Window(30, 20, 2, true, 0, 3);
    private static final String ARRIVAL = "[p1 Nora/PROPN/2/nsubj ] came/VERB/0/root";
    private static final String FRONTED = "As/SCONJ/3/mark [p2 she/PRON/3/nsubj ] sold/VERB/7/advcl"
            + " [p3 her/PRON/5/nmod:poss ] car/NOUN/3/obj [p4 Nora/PROPN/7/nsubj ] thanked/VERB/0/root"
            + " [p5 Ida/PROPN/7/obj ]";

    /** Links as the resolver does, with a score for each mention and candidate. */
    private static ScoredLinks link(CandidateMentions mentions, ToDoubleBiFunction<Integer, Integer> score) {
        EntitiesSoFar entities = new EntitiesSoFar(mentions);
        Candidates candidates = new Candidates(mentions, entities, WINDOW);
        List<CandidateScores> all = new ArrayList<>();
        for (int mention = 0; mention < mentions.size(); mention++) {
            int[] options = candidates.of(mention);
            float[] scores = new float[options.length];
            for (int i = 0; i < scores.length; i++) {
                scores[i] = (float) score.applyAsDouble(mention, options[i]);
            }
            all.add(new CandidateScores(options, scores));
            int best = all.get(mention).best();
            entities.add(mention, best < 0 ? -1 : options[best]);
        }
        return new ScoredLinks(mentions, all, Map.of());
    }

    private static ScoredLinks link(String sentences, Map<Integer, Integer> wanted) {
        return link(Parsed.mentions("en", sentences), (from, to) -> to.equals(wanted.get(from)) ? 3 : -3);
    }

    private static Outcome decoded(ScoredLinks links) {
        return links.decode(Decoding.BEST_FIRST, warning -> {});
    }

    private static List<Integer> antecedents(Outcome outcome) {
        return outcome.decisions().stream().map(Decision::antecedent).toList();
    }

    @Test
    void aPronounPointsAheadAndTheNameStillFindsItsOwnAntecedent() {
        ScoredLinks links = link(ARRIVAL + " . " + FRONTED, Map.of(1, 3, 2, 1, 3, 0));
        assertThat(links.links().get(1).candidates()).containsExactly(0, 3, 4);
        assertThat(links.links().get(3).candidates())
                .as("not the two that wait for it")
                .containsExactly(0);
        assertThat(Parsed.entities(decoded(links))).isEqualTo("Nora + she + her + Nora; Ida");
        assertThat(antecedents(decoded(links))).containsExactly(-1, 3, 1, 0, -1);
    }

    @Test
    void aSubjectIsNoNameInItsOwnClause() {
        String said = "[p1 She/PRON/2/nsubj ] said/VERB/0/root [p2 Nora/PROPN/4/nsubj ] left/VERB/2/ccomp";
        assertThat(link(said + " . " + ARRIVAL, Map.of()).links().get(0).candidates())
                .isEmpty();
    }

    @Test
    void aPronounBeginsTheEntityIfTheNameLinksBackToIt() {
        assertThat(antecedents(decoded(link(FRONTED, Map.of(2, 0))))).containsExactly(-1, -1, 0, -1);
    }

    @Property(tries = 500)
    void linksStayInTheirEntityAndNeverRunInACircle(@ForAll long seed) {
        Random random = new Random(seed);
        Naming naming = Naming.of(Parsed.mentions("en", FRONTED + " . " + ARRIVAL + " . " + FRONTED), KnownNames.NONE);
        ScoredLinks links = link(naming.mentions(), (from, to) -> 2 * random.nextGaussian());
        for (String name : List.of("best-first", "closest-first", "aggressive-merge", "min-cut")) {
            Outcome outcome =
                    links.decode(Decoders.named(name, true, Decoders.TIME_LIMIT).orElseThrow(), warning -> {});
            requireTrees(outcome);
            requireTrees(new IdentityStage(naming).apply(outcome));
            Regrouping shuffled = new Regrouping(outcome);
            IntStream.range(0, 3)
                    .forEach(
                            i -> shuffled.move(random.nextInt(outcome.mentions().size()), 0, 0.5f));
            requireTrees(shuffled.outcome());
        }
    }

    private static void requireTrees(Outcome outcome) {
        List<Integer> antecedents = antecedents(outcome);
        for (List<Integer> entity : outcome.entities()) {
            for (int mention : entity) {
                assertThat(IntStream.iterate(mention, at -> at >= 0, antecedents::get)
                                .limit(50)
                                .boxed())
                        .doesNotHaveDuplicates()
                        .isSubsetOf(entity);
            }
        }
    }
}
