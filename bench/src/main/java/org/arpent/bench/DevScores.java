package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.arpent.Resolver;
import org.arpent.inspect.LinkCounts;

/**
 * The three main scores of the fast models, in a few seconds: a check after any change. {@link ModelScores} gives all
 * the scores of one model. Argument: DATA.
 */
public final class DevScores {
    private DevScores() {}

    public static void main(String[] args) throws IOException {
        Corpora corpora = new Corpora(Path.of(args[0]));
        Resolver english = Resolver.bundled("en");
        System.out.printf(
                "GUM dev %.2f, GAP validation %.2f, Democrat dev %.2f%n",
                100 * ModelScores.fromWords(english, corpora.read("en-gum/dev")),
                100 * gap(english, corpora.gap("dev/gap-validation.tsv")),
                100 * ModelScores.fromWords(Resolver.bundled("fr"), corpora.read("fr-democrat/dev")));
    }

    /** GAP's F1, from raw text. */
    static double gap(Resolver resolver, List<Gap> rows) {
        return rows.parallelStream()
                .map(row -> row.count(resolver.resolve(row.text())))
                .reduce(LinkCounts.ZERO, LinkCounts::plus)
                .f1();
    }
}
