package org.arpent.format.prose;

import java.util.BitSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.support.io.Resources;

/** Finds the words that a hyphen breaks at the end of a line, and tells those that keep it when they are joined. */
final class BrokenWords {
    private static final int LONGEST_HALF = 40;

    /** A hyphen after a letter, and a space, unless the hyphen waits for another word: "pre- and post-war". */
    private static final Pattern BREAK = Pattern.compile("[-\u2010\u00ad](?<=[\\p{L}\\p{M}].) "
            + "(?!(?:and|or|to|et|ou) \\p{L}++-)(?=(\\p{L}[\\p{L}\\p{M}]{0,40}+))");

    private static final Pattern COMPOUND = Pattern.compile("(?<!\\p{L})\\p{L}++-\\p{L}++");
    private static final Set<String> HALVES = Set.copyOf(Resources.lines(BrokenWords.class, "compound-halves.txt"));

    /** The words that have a hyphen within a line somewhere in the text, in lower case. */
    private final Set<String> compounds;

    BrokenWords(String source) {
        compounds = COMPOUND.matcher(source)
                .results()
                .map(compound -> compound.group().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    /**
     * Joins the broken words of a paragraph.
     *
     * @param isLineEnd whether the space at an index stands for the end of a line
     * @param dropped gains the space in each, and its hyphen too unless the word is a compound
     * @return the letters of those words
     */
    BitSet join(String paragraph, IntPredicate isLineEnd, BitSet dropped) {
        BitSet words = new BitSet();
        for (Matcher broken = BREAK.matcher(paragraph); broken.find(); ) {
            int hyphen = broken.start();
            if (isLineEnd.test(hyphen + 1)) {
                int start = hyphen;
                while (start > Math.max(0, hyphen - LONGEST_HALF) && Character.isLetter(paragraph.charAt(start - 1))) {
                    start--;
                }
                boolean stays = paragraph.charAt(hyphen) != '\u00ad'
                        && isCompound(paragraph.substring(start, hyphen), broken.group(1));
                dropped.set(stays ? hyphen + 1 : hyphen, broken.end());
                words.set(start, broken.end(1));
            }
        }
        return words;
    }

    /** A compound shows itself by a capital after the hyphen, by its use elsewhere, or by one of its halves. */
    private boolean isCompound(String left, String right) {
        String first = left.toLowerCase(Locale.ROOT) + "-";
        String second = right.toLowerCase(Locale.ROOT);
        return (Character.isUpperCase(right.charAt(0)) && !left.equals(left.toUpperCase(Locale.ROOT)))
                || compounds.contains(first + second)
                || HALVES.contains(first)
                || HALVES.contains("-" + second);
    }
}
