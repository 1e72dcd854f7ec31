package org.arpent.format.prose;

import java.util.BitSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the words that a hyphen breaks at the end of a line, and tells those that keep it when they are joined. */
public final class BrokenWords {
    private static final int LONGEST_HALF = 40;

    /** A hyphen that ends a line after a letter. */
    static final Pattern AT_LINE_END = Pattern.compile("[-\u2010\u00ad](?<=[\\p{L}\\p{M}].)\\h*+\\R");

    /** A hyphen after a letter, a space, and a word. The second group is there if a compound follows that word. */
    private static final Pattern BREAK =
            Pattern.compile("[-\u2010\u00ad](?<=[\\p{L}\\p{M}].) (?=(\\p{L}[\\p{L}\\p{M}]{0,40}+)( \\p{L}{1,40}+-)?)");

    private static final Pattern COMPOUND = Pattern.compile("(?<!\\p{L})\\p{L}++-\\p{L}++");

    /** The words that have a hyphen within a line somewhere in the text, in lower case. */
    private final Set<String> compounds;

    public BrokenWords(String source) {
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
    public BitSet join(String paragraph, IntPredicate isLineEnd, BitSet dropped) {
        BitSet words = new BitSet();
        for (Matcher broken = BREAK.matcher(paragraph); broken.find(); ) {
            int hyphen = broken.start();
            // As in "pre- and post-war".
            boolean waits = broken.group(2) != null && LayoutWords.has("conjunction", broken.group(1));
            if (!waits && isLineEnd.test(hyphen + 1)) {
                int start = hyphen;
                while (start > Math.max(0, hyphen - LONGEST_HALF) && Character.isLetter(paragraph.charAt(start - 1))) {
                    start--;
                }
                boolean stays = paragraph.charAt(hyphen) != MappedText.SOFT_HYPHEN
                        && keepsHyphen(paragraph.substring(start, hyphen), broken.group(1));
                dropped.set(stays ? hyphen + 1 : hyphen, broken.end());
                words.set(start, broken.end(1));
            }
        }
        return words;
    }

    /** A compound shows itself by a capital after the hyphen, by its use elsewhere, or by one of its halves. */
    public boolean keepsHyphen(String left, String right) {
        String first = left.toLowerCase(Locale.ROOT) + "-";
        String second = right.toLowerCase(Locale.ROOT);
        return (Character.isUpperCase(right.charAt(0)) && !left.equals(left.toUpperCase(Locale.ROOT)))
                || compounds.contains(first + second)
                || LayoutWords.has("half", first)
                || LayoutWords.has("half", "-" + second);
    }
}
