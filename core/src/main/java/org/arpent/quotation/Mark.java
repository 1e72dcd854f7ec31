package org.arpent.quotation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.arpent.text.tree.Parse;

/**
 * A quotation mark or a dash, with the characters on either side of it. A tokeniser may have left it on a word.
 *
 * @param sign the mark; two backticks or two apostrophes count as a curly mark
 */
record Mark(int word, char sign, char before, char after) {
    private static final String DOUBLE = "\"“”„«»";
    private static final String SINGLE = "'‘’`";
    private static final Set<String> DASHES = Set.of("—", "–", "―", "--", "-");

    /** The marks of some words, in order. Only a dash that opens a sentence counts. */
    static List<Mark> in(Parse parse, int start, int end) {
        List<Mark> marks = new ArrayList<>();
        for (int word = start; word < end; word++) {
            String text = parse.text(word).replace("``", "“").replace("''", "”");
            char before = word == start || parse.followsSpace(word) ? ' ' : last(parse.text(word - 1));
            char after = word + 1 == end || parse.followsSpace(word + 1) ? ' ' : first(parse.text(word + 1));
            if (DASHES.contains(text) && before == ' ' && parse.sentenceStart(word) == word) {
                marks.add(new Mark(word, '—', before, after));
            }
            for (int i = 0; i < text.length(); i++) {
                if (DOUBLE.indexOf(text.charAt(i)) >= 0 || SINGLE.indexOf(text.charAt(i)) >= 0) {
                    marks.add(new Mark(
                            word,
                            text.charAt(i),
                            i == 0 ? before : text.charAt(i - 1),
                            i + 1 == text.length() ? after : text.charAt(i + 1)));
                }
            }
        }
        return marks;
    }

    private static char first(String text) {
        return text.isEmpty() ? ' ' : text.charAt(0);
    }

    private static char last(String text) {
        return text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
    }

    boolean isSingle() {
        return SINGLE.indexOf(sign) >= 0;
    }

    boolean isDash() {
        return sign == '—';
    }

    boolean isGuillemet() {
        return sign == '«' || sign == '»';
    }

    /** Whether its shape or its spacing makes it an opening mark. */
    boolean opens() {
        return switch (sign) {
            case '“', '„', '«' -> true;
            case '‘', '`' -> !Character.isLetterOrDigit(before);
            case '"' -> before == ' ' && after != ' ';
            case '\'' -> " -—–([".indexOf(before) >= 0 && (Character.isLetter(after) || after == '"');
            default -> false;
        };
    }

    /** The same for a closing mark. An apostrophe, as in "the boys' room", is none. */
    boolean closes() {
        return switch (sign) {
            case '”', '»' -> true;
            case '"' -> before != ' ' && after == ' ';
            case '\'', '’' ->
                !Character.isLetterOrDigit(after)
                        && (!Character.isLetterOrDigit(before) || after == ',' || after == '.');
            default -> false;
        };
    }
}
