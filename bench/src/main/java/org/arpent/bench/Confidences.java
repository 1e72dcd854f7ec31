package org.arpent.bench;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolver;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.format.Corpus;

/** How often a model's links are right, by their confidence, from words alone. Arguments: MODEL CORPUS. */
public final class Confidences {
    private static final double[] FLOORS = {0, 0.5, 0.7, 0.9, 0.97};

    private Confidences() {}

    public static void main(String[] args) {
        Resolver resolver = Resolver.named(args[0]);
        int[] links = new int[FLOORS.length];
        int[] right = new int[FLOORS.length];
        double[] claimed = new double[FLOORS.length];
        for (Annotated key : Corpus.read(Path.of(args[1]))) {
            Parse parse = new Parse(key.document());
            for (Entity entity :
                    resolver.resolve(key.document().withoutSyntax()).entities()) {
                for (Mention mention : entity.mentions()) {
                    if (mention.antecedent().isPresent()) {
                        Mention antecedent =
                                entity.mentions().get(mention.antecedent().getAsInt());
                        int bin = FLOORS.length - 1;
                        while (mention.confidence() < FLOORS[bin]) {
                            bin--;
                        }
                        links[bin]++;
                        claimed[bin] += mention.confidence();
                        right[bin] += Collections.disjoint(chains(key, parse, mention), chains(key, parse, antecedent))
                                ? 0
                                : 1;
                    }
                }
            }
        }
        for (int bin = 0; bin < FLOORS.length; bin++) {
            System.out.printf(
                    "from %.2f: %,5d links, mean confidence %.2f, %.2f right%n",
                    FLOORS[bin], links[bin], claimed[bin] / links[bin], (double) right[bin] / links[bin]);
        }
    }

    /** The key's chains that have a mention with the same span or the same head. */
    private static Set<String> chains(Annotated key, Parse parse, Mention mention) {
        return key.chains().stream()
                .filter(chain -> chain.mentions().stream()
                        .anyMatch(gold ->
                                gold.span().equals(mention.span()) || parse.headOf(gold.span()) == mention.head()))
                .map(Chain::id)
                .collect(Collectors.toSet());
    }
}
