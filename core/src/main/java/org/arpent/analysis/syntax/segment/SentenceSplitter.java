package org.arpent.analysis.syntax.segment;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.arpent.analysis.syntax.token.Forms;
import org.arpent.analysis.syntax.token.TagDictionary;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.learn.Conjunctions;

/** Decides, after each mark that can end a sentence and the quotes or brackets that close with it, whether it does. */
public record SentenceSplitter(BoundaryClassifier classifier) {
    /** The most tokens that are taken as one sentence. */
    public static final int LONGEST = 200;

    private static final String TERMINALS = ".!?…。！？؟।॥։።";

    /** A place where a sentence may end: before token {@code next}, because of token {@code mark}. */
    private record Gap(int mark, int next) {}

    static boolean isTerminal(char c) {
        return TERMINALS.indexOf(c) >= 0;
    }

    /** One training example for each possible sentence end, labelled from the gold sentence starts. */
    static List<BoundaryClassifier.Example> examples(List<CharRange> ranges, Token[] tokens, BitSet starts) {
        List<BoundaryClassifier.Example> examples = new ArrayList<>();
        for (Gap gap : gaps(ranges, tokens)) {
            int first = Math.max(0, starts.previousSetBit(gap.mark()));
            if (canEnd(tokens, first, gap)) {
                examples.add(new BoundaryClassifier.Example(
                        featuresOf(tokens, first, gap).copy(), rule(tokens, gap), starts.get(gap.next())));
            }
        }
        return examples;
    }

    /** The index after each sentence of a paragraph, in order. */
    List<Integer> ends(List<CharRange> ranges, Token[] tokens) {
        List<Integer> ends = new ArrayList<>();
        int first = 0;
        for (Gap gap : gaps(ranges, tokens)) {
            if (canEnd(tokens, first, gap) && classifier.decide(featuresOf(tokens, first, gap), rule(tokens, gap))) {
                first = gap.next();
                ends.add(first);
            }
        }
        ends.add(tokens.length);
        return ends;
    }

    /** Where to cut a sentence that is too long: after the strongest punctuation in the second half of what fits. */
    static int cut(Token[] tokens, int from, int to) {
        if (to - from <= LONGEST) {
            return to;
        }
        for (String marks : List.of(TERMINALS, ";:", ",—")) {
            for (int i = from + LONGEST - 1; i >= from + LONGEST / 2; i--) {
                if (tokens[i].plain().length() == 1 && marks.contains(tokens[i].plain())) {
                    return i + 1;
                }
            }
        }
        return from + LONGEST / 2;
    }

    private static List<Gap> gaps(List<CharRange> ranges, Token[] tokens) {
        List<Gap> gaps = new ArrayList<>();
        boolean quoting = false;
        int mark = -1;
        for (int i = 0; i < tokens.length; i++) {
            String plain = tokens[i].plain();
            boolean closes = closes(tokens[i], ranges, i, quoting);
            boolean ends = !plain.isEmpty() && (isTerminal(plain.charAt(plain.length() - 1)) || plain.equals(":"));
            if (mark >= 0 && !closes && !(ends && !Forms.startsAlphanumeric(plain))) {
                gaps.add(new Gap(mark, i));
                mark = -1;
            }
            mark = ends ? i : mark;
            quoting = plain.equals("\"") ? !closes : quoting;
        }
        return gaps;
    }

    /** Whether a token is a closing bracket or quote. Spacing tells first, then its shape, then the quotes before. */
    private static boolean closes(Token token, List<CharRange> ranges, int i, boolean quoting) {
        String form = token.form();
        String plain = token.plain();
        if (plain.length() != 1 || !"\"'".contains(plain)) {
            return plain.length() == 1 && Character.getType(plain.charAt(0)) == Character.END_PUNCTUATION;
        }
        boolean touchesLeft = i > 0 && ranges.get(i - 1).end() == ranges.get(i).start();
        boolean touchesRight = i + 1 < ranges.size()
                && ranges.get(i).end() == ranges.get(i + 1).start();
        if (touchesLeft != touchesRight) {
            return touchesLeft;
        }
        int type = Character.getType(form.charAt(0));
        boolean opening = type == Character.INITIAL_QUOTE_PUNCTUATION || form.startsWith("`");
        return !opening && (type == Character.FINAL_QUOTE_PUNCTUATION || form.startsWith("'") || quoting);
    }

    /** The first word after a gap, past a dash or an opening quote. */
    private static Token nextWord(Token[] tokens, Gap gap) {
        Token next = tokens[gap.next()];
        return Forms.startsAlphanumeric(next.plain()) ? next : Token.at(tokens, gap.next() + 1);
    }

    /** No sentence ends at a title ("Mr."), nor at a ? or ! that lower case follows: "Why?" he said. */
    private static boolean canEnd(Token[] tokens, int first, Gap gap) {
        String mark = tokens[gap.mark()].plain();
        boolean goesOn = (mark.endsWith("?") || mark.endsWith("!"))
                && !Forms.startsLower(tokens[first].plain())
                && Forms.startsLower(nextWord(tokens, gap).plain());
        return !goesOn && !Forms.isTitle(mark);
    }

    /** A terminal mark that stands alone ends a sentence, unless a comma or a small letter follows. */
    private static boolean rule(Token[] tokens, Gap gap) {
        String mark = tokens[gap.mark()].plain();
        return isTerminal(mark.charAt(0))
                && !",;".contains(tokens[gap.next()].plain())
                && !Forms.startsLower(nextWord(tokens, gap).plain());
    }

    private static Conjunctions featuresOf(Token[] tokens, int first, Gap gap) {
        Token mark = tokens[gap.mark()];
        Token before = Token.at(tokens, gap.mark() - 1);
        Token next = tokens[gap.next()];
        Token word = nextWord(tokens, gap);
        Token after = Token.at(tokens, gap.next() + 1);
        int closer = gap.next() > gap.mark() + 1 ? tokens[gap.next() - 1].word() : 0;
        int kind = Forms.startsAlphanumeric(mark.plain()) ? 0 : mark.word();
        int upper = Forms.startsUpper(word.plain()) ? 1 : Forms.startsLower(word.plain()) ? 2 : 0;
        int pos = TagDictionary.commonest(word.knownTags());
        // In a text with no capitals, a small letter says nothing.
        int uncased = Forms.startsLower(tokens[first].plain()) ? 1 : 0;
        Conjunctions f = new Conjunctions().start(2 * kind + uncased);
        f.add(upper, closer).add(mark.word(), upper).add(mark.shape(), upper).add(next.shape(), closer);
        f.add(next.word(), upper).add(pos, upper, closer).add(before.word(), before.shape());
        f.add(before.shape(), Math.min(5, before.key().length()), Math.min(1, before.knownTags()), pos);
        f.add(Math.min(4, gap.mark() - first), before.shape()).add(mark.word(), pos);
        return f.add(closer, pos, TagDictionary.commonest(after.knownTags())).add(closer, upper, after.word());
    }
}
