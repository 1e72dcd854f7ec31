package org.arpent.analysis.syntax.tag;

/**
 * A tagger's view of a sentence, which leaves its close calls to the parser.
 *
 * @param best each word's likeliest category
 * @param second its runner-up, or -1 where that is far behind
 * @param lead by how much the best is ahead
 */
public record Tagging(int[] best, int[] second, int[] lead) {

    /** The best category, or -1 beyond the ends of the sentence. */
    public int at(int index) {
        return index >= 0 && index < best.length ? best[index] : -1;
    }
}
