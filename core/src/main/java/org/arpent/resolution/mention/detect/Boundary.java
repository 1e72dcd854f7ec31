package org.arpent.resolution.mention.detect;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;

/**
 * One end of a mention. Its outermost word is chosen among the words near the head, not only among the bounds of
 * subtrees, so that a corpus's own conventions can be learned and a wrong attachment survived.
 */
public enum Boundary {
    FIRST(-1),
    LAST(1);

    // Any word this near to the head is offered; further ones only where a constituent ends.
    private static final int NEAR = 3;
    private static final int BEYOND = 12;
    private static final int FARTHEST = 80;

    private final int step;

    Boundary(int step) {
        this.step = step;
    }

    /** The positions that could be the outermost word, from the head outwards. */
    public int[] options(Parse parse, int head, boolean coordination) {
        Features options = new Features();
        options.add(head);
        if (parse.isEmptyNode(head)) {
            return options.toArray();
        }
        int reach = Math.min(FARTHEST, Math.abs(outermost(parse, head) - head) + (this == LAST ? BEYOND : NEAR));
        if (!coordination && parse.tree().children(head).length == 0 && parse.tag(head) == Tag.PRON) {
            reach = 1;
        }
        for (int distance = 1; distance <= reach; distance++) {
            int word = head + step * distance;
            if (word < parse.sentenceStart(head) || word >= parse.sentenceEnd(head)) {
                break;
            }
            if ((distance <= NEAR || closesPhrase(parse, word, head)) && !parse.isPictograph(word)) {
                options.add(word);
            }
        }
        return options.toArray();
    }

    /** The same options, and any other word so near to the head: an encoder can see a boundary that the parser missed. */
    public int[] widerOptions(Parse parse, int head, boolean coordination, IntPredicate allowed) {
        int reach = parse.isEmptyNode(head)
                ? 0
                : coordination ? 2 * BEYOND : parse.tag(head) == Tag.PRON ? NEAR : this == FIRST ? 2 * NEAR : BEYOND;
        IntStream near = IntStream.rangeClosed(1, reach)
                .map(distance -> head + step * distance)
                .filter(word -> word >= parse.sentenceStart(head)
                        && word < parse.sentenceEnd(head)
                        && !parse.isPictograph(word));
        return IntStream.concat(IntStream.of(options(parse, head, coordination)), near)
                .filter(allowed)
                .distinct()
                .toArray();
    }

    /** The word just outside a mention whose outermost word this is. */
    int beyond(int word) {
        return word + step;
    }

    private boolean closesPhrase(Parse parse, int word, int head) {
        int branch = branch(parse, word, head);
        Tag outside = parse.tag(word + step);
        if ((branch >= 0 && outermost(parse, branch) == word) || outside == Tag.PUNCT) {
            return true;
        }
        Tag tag = parse.tag(word);
        return this == FIRST
                ? tag == Tag.DET || tag == Tag.NONE || outside == Tag.ADP
                : (tag.isNominal() || tag == Tag.NUM || tag == Tag.NONE) && !outside.isNominal();
    }

    private int outermost(Parse parse, int word) {
        return this == FIRST ? parse.tree().start(word) : parse.tree().end(word) - 1;
    }

    /** The dependent of the head whose subtree holds the word, or -1. */
    private static int branch(Parse parse, int word, int head) {
        if (word == head || !parse.tree().covers(head, word)) {
            return -1;
        }
        int branch = word;
        for (int steps = 0; branch >= 0 && parse.tree().head(branch) != head; steps++) {
            branch = steps < FARTHEST ? parse.tree().head(branch) : -1;
        }
        return branch;
    }

    /** What tells whether the word is the outermost of the mention. A feature's first number names its template. */
    public Features features(Parse parse, int head, boolean coordination, int word, Features out) {
        int side = Hash.of(step, coordination ? 1 : 0);
        int outer = word + step;
        boolean atEdge = outer < parse.sentenceStart(head) || outer >= parse.sentenceEnd(head);
        int outerForm = atEdge ? 0 : parse.form(outer);
        int outerTag = atEdge ? -1 : parse.tag(outer).ordinal();
        int tag = parse.tag(word).ordinal();
        int headTag = parse.tag(head).ordinal();
        int taken = word == head ? 0 : place(parse, word, head, true);
        int firstLeft = outer;
        while (Math.abs(firstLeft - outer) < 2 && parse.tag(firstLeft) == Tag.PUNCT) {
            firstLeft += step;
        }
        int left = atEdge ? 0 : place(parse, firstLeft, head, false);
        int distance = 32 - Integer.numberOfLeadingZeros(Math.abs(word - head));
        out.clear();
        out.add(60, side, taken, headTag);
        out.add(61, side, Hash.of(left, outerTag), headTag);
        out.add(62, side, taken, left);
        out.add(63, side, parse.form(word), word == head ? 1 : 0);
        out.add(64, side, outerForm, left);
        out.add(65, side, Hash.of(tag, outerTag), Hash.of(headTag, Math.min(distance, 2)));
        out.add(66, side, distance, Hash.of(headTag, parse.deprel(head)));
        out.add(67, side, Hash.of(outerForm, parse.tag(outer + step).ordinal()), tag);
        out.add(68, side, Hash.of(parse.lemma(head), outerForm), word == head ? 1 : 0);
        out.add(69, side, Hash.of(outerForm, parse.form(outer + step)), word == head ? 1 : 0);
        out.add(70, side, Hash.of(taken, tag), parse.tag(word) == Tag.PUNCT ? parse.form(word) : outerTag);
        out.add(71, side, left, parse.deprel(head));
        out.add(72, side, Hash.of(parse.shape(word), parse.shape(outer)), Math.min(distance, 2));
        out.add(73, side, Hash.of(left, parse.lemma(parse.child(head, Relation.DET))), headTag);
        addContents(parse, head, word, side, out);
        return out;
    }

    /** Where a word hangs: in which dependent of the head and whether at its edge, or how else it is attached. */
    private int place(Parse parse, int word, int head, boolean inside) {
        if (word < 0 || word >= parse.size()) {
            return 0;
        }
        int branch = branch(parse, word, head);
        if (branch < 0) {
            int top = word;
            for (int steps = 0;
                    steps < BEYOND && !parse.tree().covers(parse.tree().head(top), head);
                    steps++) {
                top = parse.tree().head(top) < 0 ? top : parse.tree().head(top);
            }
            boolean governs = parse.tree().covers(word, head);
            return Hash.of(1, governs ? 0 : parse.deprel(top), inside && outermost(parse, top) == word ? 1 : 0);
        }
        int edge = inside
                ? outermost(parse, branch)
                : LAST == this ? parse.tree().start(branch) : parse.tree().end(branch) - 1;
        boolean whole = edge == word || (parse.tag(edge) == Tag.PUNCT && Math.abs(edge - word) == 1);
        // Behind a copula, the head's later dependents may belong to the clause and not to the noun.
        return Hash.of(whole ? 2 : 3, parse.deprel(branch), parse.child(head, Relation.COP) < 0 ? 0 : 1);
    }

    /** The dependents taken in and left out, and whether brackets and quotation marks pair up. */
    private void addContents(Parse parse, int head, int word, int side, Features out) {
        int headTag = parse.tag(head).ordinal();
        for (int child : parse.tree().children(head)) {
            int offset = (child - head) * step;
            if (offset > 0 && offset <= FARTHEST && offset <= (word - head) * step) {
                boolean comma = parse.tag(parse.tree().start(child)) == Tag.PUNCT;
                out.add(74, side, parse.deprel(child), Hash.of(headTag, comma ? 1 : 0));
                out.add(75, side, parse.deprel(child), parse.lemma(parse.tree().start(child)));
            }
        }
        int brackets = 0;
        int quotes = 0;
        int verbs = 0;
        for (int at = Math.min(head, word); at <= Math.max(head, word); at++) {
            if (parse.tag(at) == Tag.PUNCT) {
                String key = parse.key(at);
                brackets += key.equals("(") || key.equals("[") ? 1 : key.equals(")") || key.equals("]") ? -1 : 0;
                quotes += key.equals("\"") ? 1 : 0;
            }
            verbs += (parse.tag(at) == Tag.VERB || parse.tag(at) == Tag.AUX)
                            && !parse.tree().covers(head, at)
                    ? 1
                    : 0;
        }
        out.add(
                76,
                side,
                Integer.signum(brackets),
                Hash.of(quotes % 2, parse.key(word).equals("\"") ? 1 : 0));
        out.add(77, side, Math.min(verbs, 2));
    }
}
