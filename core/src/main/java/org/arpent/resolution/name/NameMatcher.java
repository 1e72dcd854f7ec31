package org.arpent.resolution.name;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.name.NameWords.Title;

/** Tells one person under two names from two people of one family. */
final class NameMatcher {
    /** Two names that share a sentence in more than one use out of so many are two people's. */
    private static final int USES_PER_MEETING = 25;

    private static final int HABIT = 5;

    private static final int SENTENCE = 25;

    private final GivenNames given;
    private final NameWords words;
    private final double sentences;
    private final Set<String> firsts = new HashSet<>();
    private final Set<String> lasts = new HashSet<>();
    /** The family names that go with "Miss". */
    private final Set<String> withDaughters = new HashSet<>();

    NameMatcher(List<NameForm> forms, GivenNames given, int length) {
        this.given = given;
        this.words = given.words();
        this.sentences = length / (double) SENTENCE;
        for (NameForm form : forms) {
            if (form.name.isFull()) {
                firsts.add(form.name.first());
                lasts.add(form.name.last());
            }
        }
        for (NameForm form : forms) {
            if (!form.name.isFull() && form.name.title().unmarried()) {
                withDaughters.add(form.name.last());
            }
        }
        for (NameForm form : forms) {
            if (!form.name.isFull()
                    && form.name.title().exists()
                    && !firsts.contains(form.name.last())
                    && !given.isGiven(form.name.last())) {
                lasts.add(form.name.last());
            }
        }
    }

    /** Whether a name of one part is a family's. */
    boolean isFamilyName(PersonName name) {
        return lasts.contains(name.last()) && !(firsts.contains(name.last()) && given.isGiven(name.last()));
    }

    /** By titles, else by the pronouns after its names, else by a given name. */
    Gender gender(Referent person) {
        return gender(person.forms);
    }

    private Gender gender(List<NameForm> forms) {
        int lead = 0;
        int all = 0;
        Gender byName = Gender.UNKNOWN;
        for (NameForm form : forms) {
            if (form.name.title().gender() != Gender.UNKNOWN) {
                return form.name.title().gender();
            }
            lead += form.feminineLead();
            all += form.genderedPronouns();
            boolean hasGiven = form.name.isFull() || (!isFamilyName(form.name) && given.isGiven(form.name.first()));
            byName = byName == Gender.UNKNOWN && hasGiven ? given.gender(form.name.first()) : byName;
        }
        Gender byPronouns = NameForm.byPronouns(lead, all);
        return byPronouns == Gender.UNKNOWN || (byName != Gender.UNKNOWN && all < 2 * HABIT) ? byName : byPronouns;
    }

    /** Whether the form may be one of the person's names. */
    boolean fits(NameForm form, Referent person) {
        PersonName name = form.name;
        if (AgreementTraits.differ(gender(List.of(form)), person.gender) || person.has(name::clashesWith)) {
            return false;
        }
        if (name.isFull()) {
            return person.has(other -> other.isFull() && name.agreesWith(other, words)) && !meet(form, person, true);
        }
        boolean byFamily = person.has(
                other -> (other.isFull() || isFamilyName(other)) && other.last().equals(name.last()));
        if (byFamily && (name.title().exists() ? isRelative(form, person) : isOnlyKin(form, person))) {
            return false;
        }
        return (byFamily || isGivenNameOf(form, person)) && !meet(form, person, false);
    }

    private boolean isGivenNameOf(NameForm form, Referent person) {
        PersonName name = form.name;
        // One passing "Jack Frost" is no reason to think that "John" is he.
        boolean exactOnly = person.uses.size() <= 1 && person.known == null && form.count() >= HABIT;
        boolean titled = person.has(other -> other.title().equals(name.title()));
        return (titled || !name.title().exists() || !lasts.contains(name.last()))
                && person.has(other -> (other.isFull() || !isFamilyName(other))
                        && (exactOnly
                                ? other.first().equals(name.first())
                                : words.isOneGivenName(other.first(), name.first())));
    }

    /** A life calls its subject "Vane" from the start, and names in full the relatives who come in later. */
    private static boolean isOnlyKin(NameForm form, Referent person) {
        return !person.isEstablished()
                && person.forms.stream().allMatch(own -> own.name.isFull() && own.firstUse() > form.firstUse());
    }

    /** Whether a titled family name, such as "Mrs. Vane", is rather that of a relative of this person. */
    private boolean isRelative(NameForm form, Referent person) {
        Title title = form.name.title();
        // "Miss Vane" is the daughter of "Colonel Vane".
        boolean office =
                person.has(name -> name.title().exists() && name.title().gender() == Gender.UNKNOWN);
        if (((title.married() || title.unmarried()) && office && person.gender != Gender.FEMININE)
                || !familiarForms(form, person).isEmpty()) {
            return true;
        }
        if (hasOtherStyle(form, person)) {
            return true;
        }
        boolean lady = person.has(name -> name.title().married() || name.title().unmarried());
        if (title.gender() == Gender.UNKNOWN && lady && gender(List.of(form)) != Gender.FEMININE) {
            return true;
        }
        if (title.married() && !person.has(name -> name.title().married())) {
            return withDaughters.contains(form.name.last());
        }

        // The head of a family is "Mr. Vane", and someone met later must be told from him as "Mr. Hugh Vane".
        int first = person.uses.stream().mapToInt(NameUse::start).min().orElse(0);
        long before = form.uses.stream().filter(use -> use.start() < first).count();
        int distinguished = person.forms.stream()
                .filter(other -> other.name.isFull() && other.name.title().equals(title))
                .mapToInt(NameForm::count)
                .sum();
        return before >= HABIT && distinguished >= HABIT;
    }

    /** Whether the text keeps calling one "Mr. Vane" and the other "Sir Hugh Vane" or "Major Vane". */
    private static boolean hasOtherStyle(NameForm form, Referent person) {
        Title title = form.name.title();
        int same = 0;
        int other = 0;
        for (NameForm own : person.forms) {
            same += own.name.title().equals(title) ? own.count() : 0;
            other += own.name.title().exists() && own.name.title().rank() != title.rank() ? own.count() : 0;
        }
        return same == 0 && Math.min(other, form.count()) >= HABIT;
    }

    /**
     * A narrator who keeps calling one man "Hugh" means another by "Mr. Vane". If the form is such a titled name, these
     * are the person's given names that it cannot go with.
     */
    List<NameForm> familiarForms(NameForm form, Referent person) {
        List<NameForm> familiar = person.forms.stream()
                .filter(other -> !other.name.isFull() && !isFamilyName(other.name))
                .toList();
        int narrated = familiar.stream()
                .filter(other -> !other.name.title().exists())
                .mapToInt(other -> other.narrated)
                .sum();
        boolean bothHabits =
                Math.min(narrated, form.narrated) >= Math.max(3 * HABIT, Math.max(narrated, form.narrated) / HABIT);
        boolean sameFamily = !form.name.isFull()
                && isFamilyName(form.name)
                && person.has(name -> name.isFull() && name.last().equals(form.name.last()));
        return form.name.title().gender() == Gender.MASCULINE
                        && person.gender != Gender.FEMININE
                        && sameFamily
                        && bothHabits
                ? familiar
                : List.of();
    }

    /** Whether the form and the person's other names share sentences too often to be one person's. */
    private boolean meet(NameForm form, Referent person, boolean full) {
        int meetings = 0;
        int uses = 0;
        for (NameForm other : person.forms) {
            // A name and the same with more to it, "Ada" and "Ada Brandt", often share a sentence, and tell nothing.
            boolean longer = !Collections.disjoint(other.name.parts(), form.name.parts())
                    && (full || !form.name.title().exists());
            meetings += longer ? 0 : form.together.getOrDefault(other, 0);
            uses += other.count();
        }
        // A heroine is in so many sentences that she would meet any name by chance.
        double byChance = (double) uses * form.count() / Math.max(sentences, 10.0 * Math.max(uses, form.count()));
        return meetings >= 2 && meetings > byChance && meetings * USES_PER_MEETING > Math.min(uses, form.count());
    }

    /** Narrows the people whom a form fits, by the customs of naming. */
    List<Referent> likeliest(NameForm form, List<Referent> fitting) {
        PersonName name = form.name;
        List<Referent> left = fitting;
        if (name.title().exists()) {
            left = narrowed(
                    left,
                    person -> person.has(other ->
                            other.title().equals(name.title()) && other.first().equals(name.first())));
        } else if (!name.isFull() && isFamilyName(name)) {
            // Where women are "Mrs." and "Miss", a bare family name is a man's.
            left = narrowed(
                    left,
                    person -> !person.has(
                            other -> other.title().married() || other.title().unmarried()));
        }
        return narrowed(left, person -> person.has(other -> other.parts().containsAll(name.parts())));
    }

    /** Those that are preferred, or all if none is. */
    static List<Referent> narrowed(List<Referent> people, Predicate<Referent> preferred) {
        List<Referent> left = people.stream().filter(preferred).toList();
        return left.isEmpty() ? people : left;
    }
}
