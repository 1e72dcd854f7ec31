package org.arpent.audit;

import static org.arpent.metric.Fraction.ONE;
import static org.arpent.metric.Fraction.ZERO;

import java.util.List;
import java.util.function.Function;
import org.arpent.metric.Fraction;

/**
 * The twelve mathematical properties that a score is checked against, numbered as by Lion-Bouton et al. (2020). In
 * their formulas, s(a, b) is the F1 of the response b against the key a. Properties 1 to 5 make s a similarity metric
 * (Chen et al., 2009), 6 normalises it, 7 and 8 make 1 - s a normalised distance, and 9 to 12 follow from the others.
 */
public enum Property {
    /** Symmetry: {@code s(a,b) = s(b,a)}. */
    SYMMETRY("symmetry", "s(a,b) = s(b,a)", 2),
    /** Self-similarity is not negative: {@code s(a,a) >= 0}. */
    SELF_NOT_NEGATIVE("self-similarity is not negative", "s(a,a) >= 0", 1),
    /** Nothing beats the key: {@code s(a,b) <= s(a,a)}. */
    SELF_IS_BEST("nothing beats the key", "s(a,b) <= s(a,a)", 2),
    /** Triangle inequality: {@code s(a,b) + s(b,c) <= s(b,b) + s(a,c)}. */
    TRIANGLE("triangle inequality", "s(a,b) + s(b,c) <= s(b,b) + s(a,c)", 3),
    /** Identity of indiscernibles: {@code s(a,a) = s(b,b) = s(a,b) iff a = b}. */
    INDISCERNIBLES("identity of indiscernibles", "s(a,a) = s(b,b) = s(a,b) iff a = b", 2),
    /** Normalised: {@code s(a,b) <= 1}. */
    AT_MOST_ONE("normalised", "s(a,b) <= 1", 2),
    /** A perfect answer earns 1: {@code s(a,a) = 1}. */
    SELF_IS_ONE("a perfect answer earns 1", "s(a,a) = 1", 1),
    /** Positivity: {@code s(a,b) >= 0}. */
    NOT_NEGATIVE("positivity", "s(a,b) >= 0", 2),
    /** The distance to itself is 0, as 7: {@code s(a,a) = 1}. */
    DISTANCE_TO_SELF("the distance to itself is 0, as 7", "s(a,a) = 1", 1),
    /** No distance is negative, as 6: {@code s(a,b) <= 1}. */
    DISTANCE_NOT_NEGATIVE("no distance is negative, as 6", "s(a,b) <= 1", 2),
    /** Triangle inequality of 1 - s: {@code s(a,b) + s(b,c) <= 1 + s(a,c)}. */
    DISTANCE_TRIANGLE("triangle inequality of 1 - s", "s(a,b) + s(b,c) <= 1 + s(a,c)", 3),
    /** Only a perfect answer earns 1: {@code s(a,b) = 1 iff a = b}. */
    ONE_IFF_EQUAL("only a perfect answer earns 1", "s(a,b) = 1 iff a = b", 2);

    /** A similarity between two of the partitions a, b and c. */
    enum Term {
        AA(0, 0),
        BB(1, 1),
        AB(0, 1),
        BA(1, 0),
        BC(1, 2),
        AC(0, 2);

        final int key;
        final int response;

        Term(int key, int response) {
            this.key = key;
            this.response = response;
        }

        /** As the formulas write it. */
        String text() {
            return "s(" + (char) ('a' + key) + "," + (char) ('a' + response) + ")";
        }
    }

    private final String title;
    private final String formula;
    private final int arity;

    Property(String title, String formula, int arity) {
        this.title = title;
        this.formula = formula;
        this.arity = arity;
    }

    /** {@return the property's number in the study, from 1 to 12} */
    public int number() {
        return ordinal() + 1;
    }

    /** {@return a short description, such as {@code triangle inequality}} */
    public String title() {
        return title;
    }

    /** {@return the formula, such as {@code s(a,b) = s(b,a)}} */
    public String formula() {
        return formula;
    }

    /** {@return how many partitions the formula uses: 1, 2 or 3} */
    public int arity() {
        return arity;
    }

    /** The similarities that the formula names. */
    List<Term> terms() {
        return List.of(Term.values()).stream()
                .filter(term -> formula.contains(term.text()))
                .sorted((x, y) -> formula.indexOf(x.text()) - formula.indexOf(y.text()))
                .toList();
    }

    /** Whether it holds of these similarities, where {@code equal} tells whether a = b. */
    boolean holds(Function<Term, Fraction> s, boolean equal) {
        return switch (this) {
            case SYMMETRY -> s.apply(Term.AB).equals(s.apply(Term.BA));
            case SELF_NOT_NEGATIVE -> atMost(ZERO, s.apply(Term.AA));
            case SELF_IS_BEST -> atMost(s.apply(Term.AB), s.apply(Term.AA));
            case TRIANGLE, DISTANCE_TRIANGLE -> atMost(offset(s).plus(s.apply(Term.BC)), s.apply(Term.AC));
            case INDISCERNIBLES ->
                equal
                        == (s.apply(Term.AA).equals(s.apply(Term.AB))
                                && s.apply(Term.BB).equals(s.apply(Term.AB)));
            case AT_MOST_ONE, DISTANCE_NOT_NEGATIVE -> atMost(s.apply(Term.AB), ONE);
            case SELF_IS_ONE, DISTANCE_TO_SELF -> s.apply(Term.AA).equals(ONE);
            case NOT_NEGATIVE -> atMost(ZERO, s.apply(Term.AB));
            case ONE_IFF_EQUAL -> equal == s.apply(Term.AB).equals(ONE);
        };
    }

    /** The part of a triangle inequality that does not depend on c: it reads offset + s(b,c) &lt;= s(a,c). */
    Fraction offset(Function<Term, Fraction> s) {
        return s.apply(Term.AB).minus(this == TRIANGLE ? s.apply(Term.BB) : ONE);
    }

    private static boolean atMost(Fraction left, Fraction right) {
        return left.compareTo(right) <= 0;
    }
}
