package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;
import org.arpent.language.Gender;
import org.arpent.resolution.name.NameWords.Title;

/**
 * A name taken apart, so that its spellings are equal: "Mr. Hugh Vane" has a title and two parts.
 *
 * @param parts the keys of its given and family names, without particles; there is at least one
 * @param suffix such as "jr" or a regnal number, or the empty string
 */
record PersonName(Title title, List<String> parts, String suffix) {
    private static final int LONGEST = 6;

    /** Reads some words of a text. The article within "du" or "des" is no part of a name. */
    static Optional<PersonName> at(Span span, Parse parse, NameWords words) {
        return of(
                span.positions()
                        .filter(word -> !parse.continuesToken(word))
                        .mapToObj(parse::key)
                        .toList(),
                words);
    }

    /** Reads some words that are all keys, or nothing if they hold no name or too long a one. */
    static Optional<PersonName> of(List<String> keys, NameWords words) {
        Title title = Title.NONE;
        List<String> parts = new ArrayList<>();
        String suffix = "";
        boolean joined = false;
        for (int i = 0; i < keys.size(); i++) {
            String key = NameWords.withoutStop(keys.get(i));
            boolean last = i == keys.size() - 1;
            if (key.equals("-")) {
                joined = !parts.isEmpty();
            } else if (joined) {
                parts.set(parts.size() - 1, parts.get(parts.size() - 1) + "-" + key);
                joined = false;
            } else if (parts.isEmpty() && !last && words.isTitle(key)) {
                // Of "the Rev. Mr. Elton", keep the title that tells a gender.
                title = title.gender() == Gender.UNKNOWN ? words.title(key) : title;
            } else if (last && !parts.isEmpty() && (!words.suffix(key).isEmpty() || key.matches("[ivx]{2,5}"))) {
                suffix = words.suffix(key).isEmpty() ? key : words.suffix(key);
            } else if (!key.equals(".") && (last || !words.isParticle(key))) {
                parts.add(key);
            }
        }
        return parts.isEmpty() || parts.size() > LONGEST
                ? Optional.empty()
                : Optional.of(new PersonName(title, List.copyOf(parts), suffix));
    }

    /** "Jr." is not "Sr.", and "Miss Vane" is not "Mrs. Vane". */
    boolean clashesWith(PersonName other) {
        boolean generations = !suffix.isEmpty() && !other.suffix.isEmpty() && !suffix.equals(other.suffix);
        boolean marriage = (title.married() && other.title.unmarried()) || (title.unmarried() && other.title.married());
        return generations || (marriage && last().equals(other.last()));
    }

    /** Of two full names: the same family name, and given names that agree as far as both go; or one within the other. */
    boolean agreesWith(PersonName other, NameWords words) {
        boolean initial = (first().length() == 1 || other.first().length() == 1)
                && first().charAt(0) == other.first().charAt(0);
        boolean middles = parts.size() > 2
                && other.parts.size() > 2
                && parts.get(1).charAt(0) != other.parts.get(1).charAt(0);
        boolean within = Collections.indexOfSubList(parts, other.parts) >= 0
                || Collections.indexOfSubList(other.parts, parts) >= 0;
        return within
                || (last().equals(other.last())
                        && (initial || words.isOneGivenName(first(), other.first()))
                        && !middles);
    }

    boolean isFull() {
        return parts.size() > 1;
    }

    String first() {
        return parts.get(0);
    }

    String last() {
        return parts.get(parts.size() - 1);
    }
}
