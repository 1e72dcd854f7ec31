package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.KnownEntity;
import org.arpent.document.Span;
import org.arpent.language.Gender;
import org.arpent.language.Lexicon;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/** Where one text uses the names of the user's list. For one thread. */
final class KnownUses {
    private final CandidateMentions mentions;
    private final NameWords words;
    private final KnownNames list;
    private final Map<Integer, Referent> referents = new TreeMap<>();
    private final Map<KnownNames.Alias, NameForm> forms = new HashMap<>();
    private final Set<KnownNames.Alias> seen = new HashSet<>();
    private final Map<List<Referent>, List<NameUse>> shared = new LinkedHashMap<>();
    private final List<KnownNames.Match> matches = new ArrayList<>();

    /**
     * Finds the longest matches.
     *
     * @param runs the text's names. A match inside a person's longer name, as "Jane" in "Jane Austen", does not count
     */
    KnownUses(KnownNames list, CandidateMentions mentions, NameWords words, List<Span> runs, GivenNames given) {
        this.list = list;
        this.mentions = mentions;
        this.words = words;
        int end = 0;
        int run = 0;
        for (KnownNames.Match match : list.findIn(mentions.parse())) {
            seen.addAll(match.aliases());
            while (run < runs.size() && runs.get(run).end() <= match.words().start()) {
                run++;
            }
            if (match.words().start() >= end && (run == runs.size() || !isPartOfAnother(match, runs.get(run), given))) {
                matches.add(match);
                end = match.words().end();
            }
        }
    }

    private boolean isPartOfAnother(KnownNames.Match match, Span run, GivenNames given) {
        Span own = match.words();
        Parse parse = mentions.parse();
        if (run.start() > own.start() || run.end() < own.end() || run.equals(own)) {
            return false;
        }
        int before = own.start() - (parse.key(own.start() - 1).equals(".") ? 2 : 1);
        boolean prefixed =
                before >= run.start() && (words.isTitle(parse.key(before)) || given.isGiven(parse.key(before)));
        return prefixed
                || (run.end() > own.end()
                        && parse.tag(run.end() - 1) == Tag.PROPN
                        && !words.endsCompany(parse.key(run.end() - 1)));
    }

    List<KnownNames.Match> matches() {
        return matches;
    }

    /** Takes the next match. */
    void read(KnownNames.Match match, PeopleNames people) {
        NameUse use = NameUse.of(match.words(), mentions);
        List<Referent> owners = match.aliases().stream()
                .map(alias -> referent(alias.entity()))
                .distinct()
                .toList();
        NameForm form = forms.get(match.aliases().get(0));
        if (owners.size() > 1) {
            shared.computeIfAbsent(owners, any -> new ArrayList<>()).add(use);
            return;
        }
        owners.get(0).uses.add(use);
        if (form != null) {
            people.add(use, form);
        }
    }

    /** Makes a referent of each listed person, since an unlisted "Mr. Poirot" may be a listed "Hercule Poirot". */
    void addPeople(Set<String> wordsOfText) {
        for (int entity = 0; entity < list.entities().size(); entity++) {
            if (KnownNames.namesOf(list.entities().get(entity)).stream()
                    .flatMap(name -> keysOf(name).stream())
                    .anyMatch(wordsOfText::contains)) {
                referent(entity);
            }
        }
    }

    private static List<String> keysOf(String name) {
        return List.of(Lexicon.key(name).strip().split("\\s+|(?<=^d'|\\sd')"));
    }

    private Referent referent(int index) {
        return referents.computeIfAbsent(index, any -> {
            KnownEntity entity = list.entities().get(index);
            Referent referent = new Referent(EntityType.ofLabel(entity.type()), entity);
            referent.gender = entity.gender().isEmpty()
                    ? Gender.UNKNOWN
                    : Gender.valueOf(entity.gender().toUpperCase(Locale.ROOT));
            for (String name : KnownNames.namesOf(entity)) {
                PersonName.of(keysOf(name), words).map(NameForm::new).ifPresent(form -> {
                    referent.forms.add(form);
                    forms.put(new KnownNames.Alias(index, name), form);
                });
            }
            return referent;
        });
    }

    List<Referent> referents() {
        return List.copyOf(referents.values());
    }

    /** The listed people: those of that type and, where the list gives none, those whose names look it. */
    List<Referent> people(GivenNames given, Predicate<NameForm> isPerson) {
        for (Referent referent : referents.values()) {
            boolean untyped = Objects.requireNonNull(referent.known).type().isEmpty();
            boolean gendered = referent.gender == Gender.FEMININE || referent.gender == Gender.MASCULINE;
            boolean looks = referent.forms.stream()
                    .anyMatch(form -> form.name.title().gender() != Gender.UNKNOWN
                            || (form.count() > 0
                                    ? isPerson.test(form)
                                    : form.name.isFull() && given.isGiven(form.name.first())));
            if (untyped && (gendered || looks)) {
                referent.type = EntityType.PERSON;
            }
        }
        return referents.values().stream()
                .filter(referent -> referent.type == EntityType.PERSON)
                .toList();
    }

    /** The uses of the aliases that several entities have, by those entities. */
    Map<List<Referent>, List<NameUse>> shared() {
        return shared;
    }

    List<String> absentNames() {
        return IntStream.range(0, list.entities().size())
                .boxed()
                .flatMap(entity -> KnownNames.namesOf(list.entities().get(entity)).stream()
                        .filter(name -> !seen.contains(new KnownNames.Alias(entity, name))))
                .distinct()
                .toList();
    }
}
