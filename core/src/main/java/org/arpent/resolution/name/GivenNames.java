package org.arpent.resolution.name;

import org.arpent.language.Gender;
import org.arpent.language.Lexicon;
import org.arpent.learn.Hash;

/** What the lexicon and the list of nicknames say of given names. */
record GivenNames(Lexicon lexicon, NameWords words) {
    /** The digits in the number of a common name's bearers. */
    private static final int COMMON = 4;

    static boolean isCommon(Lexicon lexicon, String key) {
        int[] entry = lexicon.givenNames().get(Hash.of(key));
        return entry.length > 1 && entry[1] >= COMMON;
    }

    /** Whether the word is more likely a given name than a family name. */
    boolean isGiven(String key) {
        int[] entry = lexicon.givenNames().get(Hash.of(key));
        int rankDigits = lexicon.familyNames().first(Hash.of(key));
        return !words.formalNames(key).isEmpty()
                || (entry.length > 1 && (rankDigits <= 0 || entry[1] > 8 - rankDigits));
    }

    Gender gender(String key) {
        Gender gender = lexicon.genderOfName(Hash.of(key));
        for (String formal : words.formalNames(key)) {
            gender = lexicon.genderOfName(Hash.of(formal)) == gender || !isCommon(lexicon, key)
                    ? lexicon.genderOfName(Hash.of(formal))
                    : Gender.UNKNOWN;
        }
        int hyphen = key.indexOf('-');
        return gender == Gender.UNKNOWN && hyphen > 0 ? gender(key.substring(0, hyphen)) : gender;
    }
}
