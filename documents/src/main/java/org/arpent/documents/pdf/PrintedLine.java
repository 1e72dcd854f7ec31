package org.arpent.documents.pdf;

import java.util.regex.Pattern;
import org.arpent.documents.layout.Superscripts;

/**
 * Text on one baseline with no wide gap in it: a line of a column, or of a table's cell.
 *
 * @param order its place among what the page draws, which is most often the order of reading
 * @param artifact whether a tagged PDF says that it is no part of the content
 */
record PrintedLine(
        String text,
        float left,
        float right,
        float baseline,
        float size,
        boolean bold,
        boolean monospaced,
        int order,
        boolean artifact) {
    /** Symbol fonts put their bullets in the private use area. */
    static final String BULLET = "(?:[•◦▪▫■□●○‣⁃∙·▶►➢✓❖\\p{Co}]|o(?= \\p{Lu}))";

    /** What numbers an item or a section, as "3.", "2.1", "(a)" and "iv." do, or a dash. */
    static final String LABEL = "(?:[-–—*∗]|\\[\\w{1,8}]|\\(?(?:\\d{1,3}|[a-z]|[ivx]{1,4})[.)]"
            + "|(?:\\d{1,2}|[A-Z])(?:\\.\\d{1,2}){1,5}\\.?)";

    private static final Pattern BULLETED = Pattern.compile(BULLET);
    private static final Pattern LABELLED = Pattern.compile(LABEL + "\\h");
    private static final String CLOSERS = "\"'”’»)] \u00a0\u202f" + Superscripts.DIGITS;
    private static final String OPENERS = "\"'“‘«([ ";

    float top() {
        return baseline - 0.75f * size;
    }

    float bottom() {
        return baseline + 0.2f * size;
    }

    float width() {
        return right - left;
    }

    boolean isLevelWith(PrintedLine other) {
        return Math.abs(baseline - other.baseline) < 0.5f * Math.min(size, other.size);
    }

    /** Whether one of the two is above the other, however far. */
    boolean sharesColumnWith(PrintedLine other) {
        return left < other.right && other.left < right;
    }

    boolean hasSize(float other) {
        return Math.abs(size - other) < 0.06f * size;
    }

    boolean hasBullet() {
        return BULLETED.matcher(text).lookingAt();
    }

    boolean hasLabel() {
        return LABELLED.matcher(text).lookingAt();
    }

    boolean startsInLowerCase() {
        int at = 0;
        while (at < text.length() - 1 && OPENERS.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return Character.isLowerCase(text.charAt(at)) && !hasLabel();
    }

    /** Whether its last mark is a stop or a colon, apart from closing quotation marks and the mark of a note. */
    boolean endsSentence() {
        int at = text.length() - 1;
        while (at > 0 && CLOSERS.indexOf(text.charAt(at)) >= 0) {
            at--;
        }
        return ".!?:…".indexOf(text.charAt(at)) >= 0;
    }

    /** Whether a hyphen breaks its last word. */
    boolean endsInWord() {
        return text.length() > 2 && text.endsWith("-") && Character.isLetter(text.charAt(text.length() - 2));
    }

    /** An estimate, from the mean width of its characters. */
    float firstWordWidth() {
        int space = text.indexOf(' ');
        return space < 0 ? width() : width() * (space + 1) / text.length();
    }

    PrintedLine openedBy(PrintedLine dropCapital) {
        return new PrintedLine(
                dropCapital.text + text, dropCapital.left, right, baseline, size, bold, monospaced, order, artifact);
    }

    /** This line and the one on its right as one, in the size and on the baseline of the longer. */
    PrintedLine joinedTo(PrintedLine next) {
        PrintedLine longer = text.length() > next.text.length() ? this : next;
        return new PrintedLine(
                text + (next.left - right > GlyphRun.SPACE * longer.size ? " " : "") + next.text,
                left,
                Math.max(right, next.right),
                longer.baseline,
                longer.size,
                next.bold && (bold || text.length() < 2),
                monospaced && next.monospaced,
                longer.order,
                artifact && next.artifact);
    }
}
