package org.arpent.rewrite.edit;

import java.util.Locale;

/** Carries letter case from old text to new. */
final class Capitals {
    private Capitals() {}

    /** All capitals after a pronoun in capitals; else a first capital if the original had one, but never "IPhone". */
    static String like(String original, String pronoun, String replacement) {
        if (pronoun.chars().filter(Character::isUpperCase).count() > 1) {
            return replacement.toUpperCase(Locale.ROOT);
        }
        int second = replacement.offsetByCodePoints(0, 1);
        boolean camel = second < replacement.length() && Character.isUpperCase(replacement.codePointAt(second));
        return begins(original) && !camel
                ? Character.toString(Character.toTitleCase(replacement.codePointAt(0))) + replacement.substring(second)
                : replacement;
    }

    static boolean begins(String word) {
        return !word.isEmpty() && Character.isUpperCase(word.codePointAt(0));
    }

    /** Whether a word has a capital at its start and nowhere else. */
    static boolean onlyBegins(String word) {
        return begins(word) && word.codePoints().skip(1).noneMatch(Character::isUpperCase);
    }
}
