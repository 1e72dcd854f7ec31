package org.arpent.format.prose;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A line that has the form of a numbered heading: "CHAPTER IV. The Storm", "Book the First", "Deuxième partie", "XII".
 *
 * @param word such as "chapter", in lower case; empty if the number stands alone
 * @param number as it is written, in upper case
 * @param title what follows the number, or the empty string
 */
record HeadingLine(String word, String number, String title) {
    private static final String WORD =
            "(?<word>" + LayoutWords.anyOf("chapter") + "|" + LayoutWords.anyOf("part") + ")";
    private static final String NUMERAL = "[IVXLC]{1,9}+|\\d{1,3}+";
    private static final String SPELT =
            "(?:(?:" + LayoutWords.anyOf("ordinal") + "|" + LayoutWords.anyOf("number") + ")(?!\\p{L}))";
    private static final String NUMBER = "(?<number>" + NUMERAL + "|" + SPELT + "(?:[ -]" + SPELT + "){0,2})";
    private static final String MARK = " ?[.:—–-][ .:—–-]*+";
    private static final String TITLE = "(?<title>[^\\p{Ll}\\d,;].*)?";

    private static final Pattern[] FORMS = {
        Pattern.compile("(?=\\p{Lu})" + WORD + " " + NUMBER + "(?:" + MARK + "| |$)" + TITLE),
        Pattern.compile("(?=\\p{Lu})" + NUMBER + " " + WORD + "(?:" + MARK + "|$| (?=\\P{Ll}+$))" + TITLE),
        Pattern.compile("(?<word>)(?<number>" + NUMERAL + ")(?:" + MARK + "|$)" + TITLE)
    };

    private static final Pattern PREFACE = Pattern.compile(
            "(?=\\p{Lu}.{0,24}$)(?:" + LayoutWords.anyOf("ordinal") + " )?" + LayoutWords.anyOf("preface") + "\\.?");

    private static final Pattern FIRST_WORD = Pattern.compile("(" + NUMERAL + ")(?!\\p{L})|\\p{Lu}\\p{L}*+");

    /** The words that may open a heading. They spare nearly every other line the patterns. */
    private static final Set<String> OPENERS = Stream.of("chapter", "part", "ordinal", "number")
            .flatMap(LayoutWords::all)
            .map(word -> word.replace(".", ""))
            .collect(Collectors.toUnmodifiableSet());

    /** Reads a line whose words are parted by single spaces. One that ends in a colon introduces something. */
    static Optional<HeadingLine> of(String line) {
        Matcher first = FIRST_WORD.matcher(line);
        if (!first.lookingAt()
                || line.endsWith(":")
                || (first.group(1) == null && !OPENERS.contains(first.group().toLowerCase(Locale.ROOT)))) {
            return Optional.empty();
        }
        for (Pattern form : FORMS) {
            Matcher found = form.matcher(line);
            if (found.matches()) {
                return Optional.of(new HeadingLine(
                        found.group("word").toLowerCase(Locale.ROOT),
                        found.group("number").toUpperCase(Locale.ROOT),
                        found.group("title") == null ? "" : found.group("title")));
            }
        }
        return Optional.empty();
    }

    /** Whether a line is such as "Preface" or "The Epilogue", which have no number. */
    static boolean isPreface(String line) {
        return PREFACE.matcher(line).matches();
    }

    /** Whether it heads a volume, a book or a part. */
    boolean isPart() {
        return LayoutWords.has("part", word);
    }

    boolean isChapter() {
        return LayoutWords.has("chapter", word);
    }

    boolean isRoman() {
        return number.matches("[IVXLC]+");
    }

    /** The value of a number that is in digits or in Roman numerals. */
    int value() {
        if (!isRoman()) {
            return Integer.parseInt(number);
        }
        int[] values = {1, 5, 10, 50, 100};
        int sum = 0;
        int next = 0;
        for (int at = number.length() - 1; at >= 0; at--) {
            int value = values["IVXLC".indexOf(number.charAt(at))];
            sum += value < next ? -value : value;
            next = value;
        }
        return sum;
    }
}
