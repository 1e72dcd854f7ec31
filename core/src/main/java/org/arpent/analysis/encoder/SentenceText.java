package org.arpent.analysis.encoder;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.arpent.document.Word;

/**
 * A sentence as an encoder saw sentences in pretraining: spaced as its author spaced it, but with single spaces,
 * composed accents and straight quotation marks. Word {@code i} lies from {@code starts[i]} up to {@code ends[i]}.
 */
record SentenceText(String text, int[] starts, int[] ends) {
    /** The rest of a longer word, such as an address or encoded data, is not read. */
    private static final int LONGEST_WORD = 100;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

    /** The text begins with a space, so that its first word is cut as it would be in the middle of a paragraph. */
    static SentenceText of(String document, List<Word> words) {
        StringBuilder text = new StringBuilder();
        int[] starts = new int[words.size()];
        int[] ends = new int[words.size()];
        int previous = -1;
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            if (word.empty() || word.start() == word.end()) {
                continue;
            }
            if (previous >= 0 && contains(words.get(previous), word)) {
                starts[i] = starts[previous];
                ends[i] = ends[previous];
                continue;
            }
            boolean spaced = previous < 0 || words.get(previous).end() != word.start();
            if (spaced && (text.isEmpty() || text.charAt(text.length() - 1) != ' ')) {
                text.append(' ');
            }
            starts[i] = text.length();
            ends[i] = text.append(plain(document, word)).length();
            previous = i;
        }
        return new SentenceText(text.toString(), starts, ends);
    }

    private static boolean contains(Word outer, Word inner) {
        return outer.start() <= inner.start() && inner.end() <= outer.end();
    }

    private static String plain(String document, Word word) {
        String composed = Normalizer.normalize(document.substring(word.start(), word.end()), Normalizer.Form.NFC);
        StringBuilder plain = new StringBuilder();
        SPACES.matcher(composed)
                .replaceAll(" ")
                .strip()
                .codePoints()
                .filter(c -> !isInvisible(c))
                .limit(LONGEST_WORD)
                .forEach(c -> plain.appendCodePoint(straight(c)));
        return plain.toString();
    }

    /** A soft hyphen, a zero-width space, a word joiner or a byte-order mark. */
    private static boolean isInvisible(int c) {
        return c == 0xAD || c == 0x200B || c == 0x2060 || c == 0xFEFF;
    }

    private static int straight(int c) {
        return switch (c) {
            case '‘', '’', '‚', '‛', 'ʼ' -> '\'';
            case '“', '”', '„', '‟' -> '"';
            default -> Character.getType(c) == Character.SURROGATE ? 0xFFFD : c;
        };
    }
}
