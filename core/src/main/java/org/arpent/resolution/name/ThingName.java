package org.arpent.resolution.name;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.language.Lexicon;

/**
 * The name of an organisation, a place or the like, taken apart so that its spellings are equal: "Rolls-Royce Holdings plc"
 * has the keys "rolls" and "royce".
 *
 * @param keys those of its words, without full stops, words such as "of", and any legal form at its end
 * @param company whether it ends in a legal form, such as "Inc."
 */
record ThingName(List<String> keys, boolean company) {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,\u2010-]+|(?<=\\b[dl]')");

    static ThingName of(String spelling, NameWords words) {
        List<String> keys = Arrays.stream(
                        BETWEEN_WORDS.split(Lexicon.key(spelling).replace(".", "")))
                .filter(key -> !key.isEmpty())
                .toList();
        int end = keys.size();
        while (end > 1 && words.endsCompany(keys.get(end - 1))) {
            end--;
        }
        List<String> full = keys.subList(0, end).stream()
                .filter(key -> !words.linksName(key))
                .toList();
        return new ThingName(full.isEmpty() ? List.of(Lexicon.key(spelling)) : full, end < keys.size());
    }

    /** Whether a name is written as an abbreviation is: one word, mostly in capitals. */
    static boolean isAbbreviation(String spelling) {
        long capitals = spelling.codePoints().filter(Character::isUpperCase).count();
        return capitals > 1
                && spelling.indexOf(' ') < 0
                && capitals
                        > spelling.codePoints().filter(Character::isLowerCase).count();
    }

    /** Whether an abbreviation begins as a name does, and has only its letters, in order: "NWE" of "Nordwind Energy". */
    static boolean abbreviates(String key, String name) {
        String letters = Lexicon.key(name);
        int at = 0;
        for (int i = 0; i < key.length(); i++) {
            at = letters.indexOf(key.charAt(i), at) + 1;
            if (at == 0 || (i == 0 && at > 1)) {
                return false;
            }
        }
        return true;
    }

    /** The key of its initials. */
    String initials() {
        return keys.stream().map(key -> key.substring(0, 1)).collect(Collectors.joining());
    }
}
