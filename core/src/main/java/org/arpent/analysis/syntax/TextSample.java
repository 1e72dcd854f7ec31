package org.arpent.analysis.syntax;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What is read of a text to tell its language: all of a short one, and passages from all over a long one, so that no preface
 * or licence decides.
 */
record TextSample(String text, List<Token> tokens) {
    /** What a word's capital, or that of its neighbours, says of it. */
    enum Role {
        COMMON,
        /** It has a capital, but opens a sentence. */
        OPENING,
        /** It has a capital, or stands between two words that have, as in "Ludwig van der Rohe". */
        NAME
    }

    /** A word in lower case. */
    record Token(String word, Role role) {}

    private static final int PASSAGES = 6;
    private static final int PASSAGE = 500;

    /** Letters that follow or precede one of these are part of a number, an address or an identifier. */
    private static final String CODE_BEFORE = "0123456789_/\\@=<$%";

    private static final String CODE_AFTER = "0123456789_/\\@=>(";

    /** A word after one of these opens a sentence. */
    private static final String OPENERS = ".!?:\n—«“\"";

    static TextSample of(String whole) {
        StringBuilder passages = new StringBuilder();
        if (whole.length() <= PASSAGES * PASSAGE) {
            passages.append(whole);
        } else {
            for (int i = 0; i < PASSAGES; i++) {
                int start = (int) ((long) i * (whole.length() - PASSAGE) / PASSAGES);
                passages.append(whole, start, start + PASSAGE).append('\n');
            }
        }
        String text = Normalizer.normalize(passages, Normalizer.Form.NFC);
        return new TextSample(text, tokens(text));
    }

    /** The words that are no part of a name. */
    List<String> commonWords() {
        List<String> words = new ArrayList<>(tokens.size());
        for (Token token : tokens) {
            if (token.role() != Role.NAME) {
                words.add(token.word());
            }
        }
        return words;
    }

    private static List<Token> tokens(String text) {
        List<Token> tokens = new ArrayList<>();
        boolean capitals = text.equals(text.toUpperCase(Locale.ROOT));
        boolean opens = true;
        for (int start = 0, end; start < text.length(); start = end) {
            end = endOfLetters(text, start);
            if (end == start) {
                opens |= OPENERS.indexOf(text.charAt(end++)) >= 0;
            } else if (!followsCode(text, start) && !precedesCode(text, end)) {
                String word = text.substring(start, end);
                boolean capital = !capitals && Character.isUpperCase(word.charAt(0)) && !word.equals("I");
                Role role = !capital ? Role.COMMON : opens ? Role.OPENING : Role.NAME;
                tokens.add(new Token(word.toLowerCase(Locale.ROOT), role));
                if (role == Role.NAME) {
                    markParticles(tokens);
                }
                opens = false;
            }
        }
        return tokens;
    }

    private static int endOfLetters(String text, int start) {
        int end = start;
        while (end < text.length() && isLetterOrMark(text.codePointAt(end))) {
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    /** Unicode's categories of letters and of marks have the numbers from 1 to 8. */
    private static boolean isLetterOrMark(int character) {
        int type = Character.getType(character);
        return type >= Character.UPPERCASE_LETTER && type <= Character.COMBINING_SPACING_MARK;
    }

    /** As do "org" in "example.org", and "help" in "--help". */
    private static boolean followsCode(String text, int start) {
        char before = at(text, start - 1);
        char earlier = at(text, start - 2);
        return switch (before) {
            case '.' -> earlier <= 'z' && (Character.isLetterOrDigit(earlier) || earlier == '_');
            case '-' ->
                Character.isLowerCase(text.charAt(start))
                        && Character.isWhitespace(earlier == '-' ? at(text, start - 3) : earlier);
            default -> CODE_BEFORE.indexOf(before) >= 0;
        };
    }

    /** As do "example" in "example.org", and "print" in "print(x)". */
    private static boolean precedesCode(String text, int end) {
        char after = at(text, end);
        return after == '.' ? Character.isLowerCase(at(text, end + 1)) : CODE_AFTER.indexOf(after) >= 0;
    }

    /** Beyond the text there is white space. */
    private static char at(String text, int index) {
        return index < 0 || index >= text.length() ? ' ' : text.charAt(index);
    }

    /** The last token is a name. A capital before it belongs to it, and so do up to two short words between them. */
    private static void markParticles(List<Token> tokens) {
        int last = tokens.size() - 1;
        int first = last;
        while (first > Math.max(0, last - 2) && isShort(tokens.get(first - 1))) {
            first--;
        }
        if (first > 0 && tokens.get(first - 1).role() != Role.COMMON) {
            tokens.subList(first == last ? first - 1 : first, last)
                    .replaceAll(token -> new Token(token.word(), Role.NAME));
        }
    }

    private static boolean isShort(Token token) {
        return token.role() == Role.COMMON && token.word().length() <= 3;
    }
}
