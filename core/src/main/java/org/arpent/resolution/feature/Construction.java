package org.arpent.resolution.feature;

import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tree;
import org.arpent.learn.Hash;
import org.arpent.resolution.mention.CandidateMention;

/** How two mentions of one sentence are tied by its syntax. */
enum Construction {
    /** In different sentences. The others come in the order of their tightness. */
    NONE,
    SAME_HEAD,
    APPOSITION,
    COPULA,
    PREDICATE_OF_THE_OBJECT,
    RELATIVE_PRONOUN,
    POSSESSOR,
    CONJUNCTS,
    NESTED,
    ARGUMENTS_OF_ONE_VERB,
    SUBJECT_ABOVE,
    OTHER;

    private static final int LONGEST_PATH = 4;
    private static final int LONGEST_FORK = 16;

    static Construction between(Parse parse, CandidateMention leftPhrase, CandidateMention rightPhrase) {
        int left = leftPhrase.head();
        int right = rightPhrase.head();
        if (parse.sentence(left) != parse.sentence(right)) {
            return NONE;
        }
        Construction predication = left == right ? SAME_HEAD : predication(parse, left, right);
        if (predication != NONE) {
            return predication;
        }
        Tree tree = parse.tree();
        Relation relation = parse.relation(right);
        int clause = relation == Relation.POSS ? tree.head(tree.head(right)) : tree.head(right);
        if (parse.relation(clause) == Relation.ACL && tree.head(clause) == left && isRelative(parse, right)) {
            return RELATIVE_PRONOUN;
        }
        if (owns(parse, left, right) || owns(parse, right, left)) {
            return POSSESSOR;
        }
        if (relation == Relation.CONJ && (tree.head(right) == left || tree.head(right) == tree.head(left))) {
            return CONJUNCTS;
        }
        if (leftPhrase.encloses(rightPhrase)) {
            return NESTED;
        }
        if (relation.isArgument() && parse.relation(left).isArgument() && tree.head(left) == tree.head(right)) {
            return ARGUMENTS_OF_ONE_VERB;
        }
        return parse.relation(left) == Relation.NSUBJ && tree.covers(tree.head(left), right) ? SUBJECT_ABOVE : OTHER;
    }

    private static Construction predication(Parse parse, int left, int right) {
        Tree tree = parse.tree();
        if (parse.relation(right) == Relation.APPOS
                && (tree.head(right) == left
                        || (parse.relation(left) == Relation.APPOS && tree.head(left) == tree.head(right)))) {
            return APPOSITION;
        }
        if (isSubjectOf(parse, left, right) || isSubjectOf(parse, right, left)) {
            return COPULA;
        }
        return parse.relation(right) == Relation.XCOMP && tree.head(right) == tree.head(left)
                ? PREDICATE_OF_THE_OBJECT
                : NONE;
    }

    private static boolean isSubjectOf(Parse parse, int subject, int predicate) {
        int governor = parse.tree().head(subject);
        return parse.relation(subject) == Relation.NSUBJ
                && (governor == predicate
                        || (parse.relation(predicate) == Relation.CONJ
                                && parse.tree().head(predicate) == governor))
                && parse.child(governor, Relation.COP) >= 0;
    }

    private static boolean owns(Parse parse, int owner, int owned) {
        return parse.relation(owner) == Relation.POSS && parse.tree().head(owner) == owned;
    }

    /** The subject, spoken or understood, of the verb whose object the word is: Tom for "him" in "Tom ran and hit him". */
    static int subjectOver(Parse parse, int word) {
        Relation relation = parse.relation(word);
        if (relation != Relation.OBJ && relation != Relation.IOBJ && relation != Relation.OBL) {
            return -1;
        }
        int verb = parse.tree().head(word);
        for (int steps = 0; steps < LONGEST_PATH && verb >= 0; steps++) {
            int subject = parse.child(verb, Relation.NSUBJ);
            Relation tie = parse.relation(verb);
            if (subject >= 0 || (tie != Relation.CONJ && tie != Relation.XCOMP && tie != Relation.ADVCL)) {
                return subject;
            }
            verb = parse.tree().head(verb);
            int controller = tie == Relation.XCOMP ? parse.child(verb, Relation.OBJ) : -1;
            if (controller >= 0) {
                return controller;
            }
        }
        return -1;
    }

    private static boolean isRelative(Parse parse, int word) {
        return parse.feature(word, "PronType").contains("Rel");
    }

    /** The relations by which the two words' branches leave their common ancestor, as a hash; 0 across sentences. */
    static int fork(Parse parse, int from, int to) {
        if (parse.sentence(from) != parse.sentence(to)) {
            return 0;
        }
        Tree tree = parse.tree();
        int left = from;
        int right = to;
        int leftBranch = -1;
        int rightBranch = -1;
        for (int steps = 0; left != right; steps++) {
            if (steps == LONGEST_FORK || left < 0 || right < 0) {
                return 0;
            }
            if (tree.depth(left) > tree.depth(right)) {
                leftBranch = left;
                left = tree.head(left);
            } else {
                rightBranch = right;
                right = tree.head(right);
            }
        }
        return Hash.of(
                parse.relation(leftBranch).name().hashCode(),
                parse.relation(rightBranch).name().hashCode(),
                leftBranch == from ? 1 : 0);
    }

    /** The relations on the way from one word up and down to another, as a hash; 0 if the way is long. */
    static int path(Parse parse, int from, int to) {
        if (parse.sentence(from) != parse.sentence(to)) {
            return 0;
        }
        Tree tree = parse.tree();
        int up = from;
        int down = to;
        int path = 1;
        for (int steps = 0; up != down; steps++) {
            if (steps == LONGEST_PATH || up < 0 || down < 0) {
                return 0;
            }
            if (tree.depth(up) > tree.depth(down)) {
                path = Hash.of(path, parse.relation(up).name().hashCode());
                up = tree.head(up);
            } else {
                path = Hash.of(path, ~parse.relation(down).name().hashCode());
                down = tree.head(down);
            }
        }
        return path;
    }
}
