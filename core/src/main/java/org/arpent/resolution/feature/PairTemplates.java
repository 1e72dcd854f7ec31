package org.arpent.resolution.feature;

import static org.arpent.resolution.feature.AnaphorKinds.narrow;
import static org.arpent.resolution.feature.AnaphorKinds.ofNames;
import static org.arpent.resolution.feature.AnaphorKinds.ofNouns;
import static org.arpent.resolution.feature.AnaphorKinds.ofPronouns;
import static org.arpent.resolution.feature.Template.count;
import static org.arpent.resolution.feature.Template.flag;
import static org.arpent.resolution.feature.Template.hashed;
import static org.arpent.resolution.feature.Template.oneOf;

import java.util.List;
import org.arpent.analysis.tree.Relation;
import org.arpent.learn.Hash;
import org.arpent.resolution.candidate.Similarity;
import org.arpent.resolution.candidate.Similarity.NameMatch;
import org.arpent.resolution.candidate.Similarity.SenseMatch;
import org.arpent.resolution.candidate.Similarity.WordMatch;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.Wording;

/** The templates that compare two mentions and nothing else. */
public final class PairTemplates {
    /** Whether two traits agree. */
    enum Match {
        UNKNOWN,
        SAME,
        DIFFERENT;

        static Match of(boolean same) {
            return same ? SAME : DIFFERENT;
        }
    }

    static final Match[] MATCH = Match.values();

    /** The groups of section 4 of Lassalle and Denis 2013. */
    public static final List<Template<Pair>> PAPER = List.of(
            count("sentence distance", Pair::sentenceDistance),
            count("mention distance", p -> p.rightIndex() - p.leftIndex()),
            count(
                    "word distance",
                    p -> p.pointsAhead()
                            ? -1
                            : Math.max(
                                            0,
                                            p.right().span().start()
                                                    - p.left().span().end())
                                    / 2),
            ofNouns(oneOf("words", WordMatch.values(), p -> Similarity.ofWords(p.left(), p.right()))),
            ofPronouns(flag("same pronoun", Pair::hasSameHead)),
            ofNames(oneOf("names", NameMatch.values(), p -> Similarity.ofNames(p.left(), p.right()))),
            ofNouns(oneOf(
                    "WordNet", SenseMatch.values(), p -> Similarity.ofSenses(p.mentions.text(), p.left(), p.right()))),
            oneOf("construction", Construction.values(), p -> Construction.between(p.parse, p.left(), p.right())),
            oneOf(
                    "gender agreement",
                    MATCH,
                    p -> match(
                            p.left().agreement().gender(), p.right().agreement().gender())),
            oneOf(
                    "number agreement",
                    MATCH,
                    p -> match(
                            p.left().agreement().number(), p.right().agreement().number())),
            oneOf(
                    "animacy agreement",
                    MATCH,
                    p -> match(
                            p.left().agreement().animacy(),
                            p.right().agreement().animacy())),
            oneOf("entity types", MATCH, p -> match(p.left().type(), p.right().type())),
            hashed(
                    "syntactic path",
                    p -> Construction.path(p.parse, p.left().head(), p.right().head())),
            flag(
                    "same relation",
                    p -> p.parse.deprel(p.left().head())
                            == p.parse.deprel(p.right().head())));

    /** Further comparisons of the two mentions' words and surroundings. */
    public static final List<Template<Pair>> CONTEXT = List.of(
            count(
                    "paragraph distance",
                    p -> Math.min(
                                    3,
                                    p.parse.paragraph(p.right().head())
                                            - p.parse.paragraph(p.left().head()))
                            - 1),
            ofPronouns(hashed(
                    "pronoun pair",
                    p -> p.left().isPronoun()
                            ? Hash.of(p.left().family(), p.right().family())
                            : 0)),
            flag(
                    "same head form",
                    p -> p.parse.form(p.left().head()) == p.parse.form(p.right().head())),
            flag(
                    "same governor",
                    p -> p.parse.tree().head(p.right().head()) >= 0 && governor(p, p.left()) == governor(p, p.right())),
            flag(
                    "same word before",
                    p -> p.parse.form(p.left().span().start() - 1)
                            == p.parse.form(p.right().span().start() - 1)),
            flag(
                    "same word after",
                    p -> p.parse.form(p.left().span().end())
                            == p.parse.form(p.right().span().end())),
            narrow(
                    flag("same supersense", PairTemplates::hasSameSupersense),
                    p -> p.mentions.text().supersense(p.right().head()) >= 0),
            narrow(
                    oneOf("numerals", MATCH, PairTemplates::numerals),
                    p -> p.right().wording().numeral() != 0),
            ofNouns(count(
                    "new modifiers",
                    p -> p.hasSameHead()
                            ? Wording.missing(
                                    p.right().wording().modifiers(),
                                    p.left().wording().content())
                            : -1)),
            ofNouns(count(
                    "lost modifiers",
                    p -> p.hasSameHead()
                            ? Wording.missing(
                                    p.left().wording().modifiers(),
                                    p.right().wording().content())
                            : -1)),
            ofNouns(hashed(
                    "determiners",
                    p -> p.hasSameHead() ? Hash.of(determiner(p, p.left()), determiner(p, p.right())) : 0)),
            hashed("words between", PairTemplates::between),
            hashed(
                    "fork in the tree",
                    p -> Construction.fork(p.parse, p.left().head(), p.right().head())));

    private PairTemplates() {}

    /** Compares two traits whose first value stands for unknown. */
    static <T extends Enum<T>> Match match(T left, T right) {
        return left.ordinal() == 0 || right.ordinal() == 0 ? Match.UNKNOWN : Match.of(left == right);
    }

    private static int governor(Pair p, CandidateMention phrase) {
        return p.parse.lemma(p.parse.tree().head(phrase.head()));
    }

    private static int determiner(Pair p, CandidateMention phrase) {
        return p.parse.lemma(p.parse.child(phrase.head(), Relation.DET));
    }

    private static boolean hasSameSupersense(Pair p) {
        return p.mentions.text().supersense(p.right().head())
                == p.mentions.text().supersense(p.left().head());
    }

    private static Match numerals(Pair p) {
        int left = p.left().wording().numeral();
        int right = p.right().wording().numeral();
        return left == 0 ? Match.UNKNOWN : Match.of(left == right);
    }

    private static int between(Pair p) {
        int from = p.left().span().end();
        int to = p.right().span().start();
        if (to < from || to > from + 3) {
            return 0;
        }
        int words = 1;
        for (int word = from; word < to; word++) {
            words = Hash.of(words, p.parse.lemma(word));
        }
        return words;
    }
}
