package org.arpent.documents.layout;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Raised digits, which a line holds as "¹²", and which are either the mark of a note or a power. */
public final class Superscripts {
    public static final String DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    private static final Pattern RAISED = Pattern.compile(" ?([" + DIGITS + "]++)(?:[,–-] ?[" + DIGITS + "]++)*+");
    private static final Pattern OPENING = Pattern.compile("([" + DIGITS + "]{1,3}|[*∗†‡]{1,3})\\.? ?(?=\\S)");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,3})(\\.? (?=\\S)|(?=\\p{Lu}\\p{Ll}))");

    /** Some fonts have raised digits of their own, which stand on the baseline and are read as plain ones. */
    private static final Pattern ATTACHED = Pattern.compile(
            "(?=[ \\d])(?:(?<=\\p{Ll}{3}[\\p{Ll}.,;:!?”’\")]{1,3})(?=\\d)|(?<=\\p{Ll}{3}\\)?\\.) (?=1{1,2}(?:$| \\p{Lu})))(\\d{1,3})(?![\\w-]|\\.\\d)");

    private static final Pattern ONE = Pattern.compile("(?<!\\d)1(?=[" + DIGITS + "])|(?<=[" + DIGITS + "])1(?!\\d)");

    /** A power follows a number or a symbol, as in 10³ and km². A mark follows a word or its punctuation. */
    private static final Pattern BEFORE_MARK = Pattern.compile("(\\p{L}{3}\\)?|[.,;:!?”’\"»])$");

    /** The number or sign of a note, as it is printed, and how many characters it takes at the start of the note. */
    public record Mark(String sign, int length) {}

    private Superscripts() {}

    /** Raises the digits of a text. */
    public static String raised(String text) {
        StringBuilder raised = new StringBuilder();
        text.chars().forEach(c -> raised.append(c >= '0' && c <= '9' ? DIGITS.charAt(c - '0') : (char) c));
        return raised.toString();
    }

    /** Raises each "1" beside a raised digit. */
    public static String withRaisedOnes(String line) {
        return hasRaised(line) ? ONE.matcher(line).replaceAll("¹") : line;
    }

    private static boolean hasRaised(String line) {
        return line.chars().anyMatch(c -> c > '~' && DIGITS.indexOf(c) >= 0);
    }

    /** The mark with which a line opens, if it does. Small print may number its notes on the baseline. */
    public static Optional<Mark> opening(String line, boolean smallPrint) {
        Matcher mark = OPENING.matcher(line);
        if (mark.lookingAt() && (smallPrint || DIGITS.indexOf(line.charAt(0)) >= 0)) {
            return Optional.of(new Mark(mark.group(1), mark.end()));
        }
        Matcher number = NUMBER.matcher(line);
        return smallPrint && number.lookingAt()
                ? Optional.of(new Mark(number.group(1), number.end()))
                : Optional.empty();
    }

    /** A line without the marks that call notes. {@code notes} has the signs of those at the foot of its page. */
    public static String withoutMarks(String written, Set<String> notes) {
        String line = notes.isEmpty()
                ? written
                : ATTACHED.matcher(written).replaceAll(number -> notes.contains(number.group(1)) ? "" : "$0");
        if (!hasRaised(line)) {
            return line;
        }
        return RAISED.matcher(line).replaceAll(raised -> {
            String before = line.substring(Math.max(0, raised.start() - 4), raised.start());
            boolean isMark = notes.stream().map(Superscripts::raised).anyMatch(raised.group(1)::equals)
                    || BEFORE_MARK.matcher(before).find();
            boolean partsWords = raised.end() < line.length() && Character.isLetter(line.charAt(raised.end()));
            return !isMark ? "$0" : partsWords ? " " : "";
        });
    }
}
