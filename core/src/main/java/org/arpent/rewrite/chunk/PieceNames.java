package org.arpent.rewrite.chunk;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Word;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.name.Name;
import org.arpent.resolution.probability.NameProbabilities.Guess;
import org.arpent.rewrite.chunk.Cutter.Piece;
import org.arpent.support.Bisection;

/** Finds the names of what a piece probably refers to. A name is as likely as for the mention that most likely bears it. */
public record PieceNames(Analysis analysis) {
    /** A name that would only add to what a mention says by itself, and a description, must be more likely than not. */
    private static final double LIKELY = 0.5;

    private static final int LONGEST_DESCRIPTION = 5;

    /**
     * A name that one of a piece's mentions may bear.
     *
     * @param entity the index of its entity in the result, or -1
     */
    public record Found(String text, int entity, double probability) {}

    /**
     * The names, the likeliest first.
     *
     * @param threshold the lowest probability of a proper name for a mention such as "the firm"
     */
    public List<Found> of(Piece piece, double threshold) {
        Map<Integer, Found> found = new TreeMap<>();
        Map<Integer, List<Integer>> members = analysis.evidence().outcome().members();
        double likely = Math.max(threshold, LIKELY);
        int first = first(piece.start());
        int end = first(piece.end());
        for (int mention = first; mention < end; mention++) {
            double least = least(analysis.mentions().get(mention), threshold);
            boolean named = false;
            for (Guess guess : analysis.probabilities().of(mention)) {
                Name name = guess.name();
                int nearest = name.nearest(mention);
                if (name.isProper() && guess.probability() >= least) {
                    add(name, name.text(), nearest, guess.probability(), found);
                } else if (!name.isProper()
                        && !named
                        && guess.probability() >= likely
                        && isAnaphor(analysis.mentions().get(mention))) {
                    // The first use of a description says the most: "the night ferry", and later "the ferry".
                    int earliest = name.mentions().get(0);
                    add(name, earliest < first ? description(earliest) : "", earliest, guess.probability(), found);
                }
                named |= guess.probability() >= likely;
                // A search for Alice should find the piece in which "they" are Alice and Bob.
                for (int member : members.getOrDefault(name.mentions().get(0), List.of())) {
                    analysis.probabilities().of(member).stream()
                            .filter(own -> guess.probability() * own.probability() >= least)
                            .forEach(own -> add(
                                    own.name(),
                                    own.name().text(),
                                    member,
                                    guess.probability() * own.probability(),
                                    found));
                }
            }
        }
        return found.values().stream()
                .sorted(Comparator.comparingDouble(name -> -name.probability()))
                .toList();
    }

    /** A piece has many pronouns, whose runners-up are mostly noise; a description's are often the name that the model missed. */
    private static double least(CandidateMention mention, double threshold) {
        return switch (mention.subtype()) {
            case DEFINITE, DEMONSTRATIVE -> threshold;
            case PERSONAL, POSSESSIVE -> Math.max(threshold, Math.min(2 * threshold, LIKELY));
            default -> Math.max(threshold, LIKELY);
        };
    }

    private static boolean isAnaphor(CandidateMention mention) {
        return mention.isPronoun()
                || mention.subtype() == Subtype.DEFINITE
                || mention.subtype() == Subtype.DEMONSTRATIVE;
    }

    /** A noun with the words that stand straight before it: "night ferry" of "the night ferry to Oban". */
    private String description(int mention) {
        CandidateMention phrase = analysis.mentions().get(mention);
        Parse parse = analysis.text().parse();
        int start = phrase.head();
        while (start > phrase.span().start()
                && phrase.head() - start + 1 < LONGEST_DESCRIPTION
                && parse.tag(start - 1).isContent()) {
            start--;
        }
        if (start < phrase.head() && parse.key(start - 1).equals("-") && !parse.followsSpace(start)) {
            // "A 98-year-old aunt" is no "old aunt".
            start++;
        }
        List<Word> words = analysis.document().words();
        return phrase.isPronoun()
                ? ""
                : analysis.prose()
                        .plain(
                                words.get(start).start(),
                                words.get(phrase.head()).end());
    }

    private void add(Name name, String text, int mention, double probability, Map<Integer, Found> found) {
        if (!text.isEmpty()) {
            found.merge(
                    name.id(),
                    new Found(text, analysis.entityOf(mention), probability),
                    (one, other) -> one.probability() >= other.probability() ? one : other);
        }
    }

    /** The first mention that begins at or after an offset. */
    private int first(int offset) {
        return Bisection.first(analysis.mentions().size(), mention -> analysis.start(mention) >= offset);
    }
}
