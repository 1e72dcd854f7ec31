package org.arpent.analysis.syntax;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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

    /** Letters that are no part of a number, an address or an identifier. */
    private static final Pattern WORD = Pattern.compile(
            "(?<![\\p{L}\\p{M}\\d_/\\\\@=<$%]|\\w\\.|(?:^|\\s)-{1,2}(?=\\p{Ll}))[\\p{L}\\p{M}]++(?![\\d_/\\\\@=>(]|\\.\\p{Ll})");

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
        return tokens.stream()
                .filter(token -> token.role() != Role.NAME)
                .map(Token::word)
                .toList();
    }

    private static List<Token> tokens(String text) {
        List<Token> tokens = new ArrayList<>();
        boolean capitals = text.equals(text.toUpperCase(Locale.ROOT));
        int end = 0;
        for (Matcher word = WORD.matcher(text); word.find(); end = word.end()) {
            boolean opens =
                    end == 0 || text.substring(end, word.start()).chars().anyMatch(c -> ".!?:\n—«“\"".indexOf(c) >= 0);
            boolean capital = !capitals
                    && Character.isUpperCase(text.charAt(word.start()))
                    && !word.group().equals("I");
            Role role = !capital ? Role.COMMON : opens ? Role.OPENING : Role.NAME;
            tokens.add(new Token(word.group().toLowerCase(Locale.ROOT), role));
            if (role == Role.NAME) {
                markParticles(tokens);
            }
        }
        return tokens;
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
