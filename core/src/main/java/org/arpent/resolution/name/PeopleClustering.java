package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.EntityType;

/**
 * Groups the forms of people's names, the most telling first: full names, given names, titled family names, and bare
 * family names. A form joins the one person whom it fits, or founds a new one; if it fits several, each of its uses is
 * left to its context.
 */
final class PeopleClustering {
    /** Bounds the work on a text that lists thousands of namesakes. */
    private static final int MOST_NAMESAKES = 32;

    private static final int SLIGHT = 5;

    private final GivenNames given;
    private final NameMatcher matcher;
    private final List<Referent> people = new ArrayList<>();
    private final Map<String, List<Referent>> byWord = new HashMap<>();
    private final Map<NameForm, List<Referent>> ambiguous = new LinkedHashMap<>();

    /**
     * Groups the forms.
     *
     * @param known the people whom the user listed, with the forms of their names, which the other forms may join
     * @param words the length of the text
     */
    PeopleClustering(List<NameForm> forms, List<Referent> known, GivenNames given, int words) {
        this.given = given;
        List<NameForm> all = new ArrayList<>(forms);
        known.forEach(person -> all.addAll(person.forms));
        matcher = new NameMatcher(all, given, words);
        for (Referent person : known) {
            person.forms.forEach(form -> file(form, person));
            person.gender = person.gender == Gender.UNKNOWN ? matcher.gender(person) : person.gender;
        }
        forms.stream()
                .sorted(Comparator.comparingInt(this::turn).thenComparingInt(form -> -form.count()))
                .forEach(this::place);
        // A later form may have shown a candidate to be of the other gender.
        ambiguous.replaceAll(
                (form, candidates) -> NameMatcher.narrowed(candidates, person -> matcher.fits(form, person)));
    }

    /** The people whom the user did not list. */
    List<Referent> people() {
        return people;
    }

    /** The forms that fit several people, with those people. */
    Map<NameForm, List<Referent>> ambiguous() {
        return ambiguous;
    }

    private int turn(NameForm form) {
        if (form.name.isFull()) {
            return form.name.first().length() > 1 ? 0 : 1;
        }
        return (matcher.isFamilyName(form.name) ? 4 : 2) + (form.name.title().exists() ? 0 : 1);
    }

    private void place(NameForm form) {
        Set<Referent> namesakes = new LinkedHashSet<>();
        for (String word : wordsOf(form.name)) {
            List<Referent> filed = byWord.getOrDefault(word, List.of());
            namesakes.addAll(filed.subList(0, Math.min(MOST_NAMESAKES, filed.size())));
        }
        namesakes.forEach(person -> partFatherFromSon(form, person));
        List<Referent> fitting = matcher.likeliest(
                form,
                namesakes.stream().filter(person -> matcher.fits(form, person)).toList());
        if (fitting.size() > 1) {
            // Nothing could choose among listed people whom the text never names.
            fitting = withoutSlight(
                    form,
                    fitting.stream().filter(person -> !person.uses.isEmpty()).toList());
        }
        if (fitting.size() > 1) {
            ambiguous.put(form, fitting);
            return;
        }
        Referent person = fitting.isEmpty() ? new Referent(EntityType.PERSON, null) : fitting.get(0);
        if (fitting.isEmpty()) {
            people.add(person);
        }
        person.add(form);
        if (person.known == null || person.gender == Gender.UNKNOWN) {
            person.gender = matcher.gender(person);
        }
        file(form, person);
    }

    /**
     * Where "Mr. Vane" and "Hugh" are two men, the name "Hugh Vane" goes to the one whom the text brings in with it. If
     * that is the form's, the other's names leave the person.
     */
    private void partFatherFromSon(NameForm form, Referent person) {
        List<NameForm> familiar = person.known == null ? matcher.familiarForms(form, person) : List.of();
        if (familiar.isEmpty()) {
            return;
        }
        int introduced = person.forms.stream()
                .filter(own -> own.name.isFull())
                .mapToInt(NameForm::firstUse)
                .min()
                .orElse(0);
        int familiarFrom = Collections.max(familiar, Comparator.comparingInt(NameForm::count))
                .firstUse();
        if (introduced < familiarFrom
                && Math.abs(form.firstUse() - introduced) < (familiarFrom - introduced) / SLIGHT) {
            Referent son = new Referent(EntityType.PERSON, null);
            son.gender = person.gender;
            people.add(son);
            for (NameForm own : familiar) {
                person.remove(own);
                son.add(own);
            }
        }
    }

    /**
     * Leaves out those who go by such a name far more seldom than another does; and all, if the form itself is far
     * commoner than any.
     */
    private List<Referent> withoutSlight(NameForm form, List<Referent> fitting) {
        if (fitting.size() < 2) {
            return fitting;
        }
        Map<Referent, Integer> counts = new HashMap<>();
        fitting.forEach(
                person -> counts.put(person, person.usesLike(form, given).size()));
        int most = Collections.max(counts.values());
        if (form.count() >= 2 * SLIGHT * most
                && fitting.stream().allMatch(person -> person.known == null)
                && most < SLIGHT) {
            return List.of();
        }
        return form.count() < SLIGHT
                ? fitting
                : fitting.stream()
                        .filter(person -> SLIGHT * counts.getOrDefault(person, 0) >= most)
                        .toList();
    }

    private void file(NameForm form, Referent person) {
        for (String word : wordsOf(form.name)) {
            List<Referent> filed = byWord.computeIfAbsent(word, any -> new ArrayList<>());
            if (!filed.subList(Math.max(0, filed.size() - MOST_NAMESAKES), filed.size())
                    .contains(person)) {
                filed.add(person);
            }
        }
    }

    private Set<String> wordsOf(PersonName name) {
        Set<String> words = new LinkedHashSet<>(name.parts());
        words.addAll(given.words().givenNameKeys(name.first()));
        return words;
    }
}
