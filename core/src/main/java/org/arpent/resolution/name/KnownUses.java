package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.arpent.document.KnownEntity;
import org.arpent.document.Span;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/** The entities of the user's list that one text may speak of, with the uses of their names. For one thread. */
final class KnownUses {
    private static final int MOST_NAMESAKES = 8;

    private final CandidateMentions mentions;
    private final NameWords words;
    private final KnownNames list;
    private final Map<Integer, Referent> referents = new TreeMap<>();
    private final Map<KnownNames.Alias, NameForm> forms = new HashMap<>();
    private final Map<List<Referent>, List<NameUse>> shared = new LinkedHashMap<>();

    KnownUses(KnownNames list, CandidateMentions mentions, NameWords words) {
        this.list = list;
        this.mentions = mentions;
        this.words = words;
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

    /**
     * Makes a referent of each listed person who may bear a name that is not listed itself: "Mr. Poirot" may be "Hercule
     * Poirot". A word that many listed people share points to none of them, unless the whole name does.
     */
    void addPeople(Span run) {
        if (list.isEmpty()) {
            return;
        }
        PersonName.at(run, mentions.parse(), words).ifPresent(name -> {
            List<Integer> namesakes = list.peopleWith(name.last());
            if (namesakes.size() > MOST_NAMESAKES) {
                namesakes = list.spelledAs(name.first() + name.last());
            }
            namesakes.forEach(this::referent);
        });
    }

    private Referent referent(int index) {
        return referents.computeIfAbsent(index, any -> {
            KnownEntity entity = list.entities().get(index);
            Referent referent = new Referent(EntityType.ofLabel(entity.type()), entity);
            referent.gender = entity.gender().isEmpty()
                    ? Gender.UNKNOWN
                    : Gender.valueOf(entity.gender().toUpperCase(Locale.ROOT));
            for (String name : KnownNames.namesOf(entity)) {
                PersonName.of(KnownNames.keysOf(name), words).map(NameForm::new).ifPresent(form -> {
                    referent.forms.add(form);
                    forms.put(new KnownNames.Alias(index, name), form);
                });
            }
            return referent;
        });
    }

    /** The listed names that the text uses, as people's. They bear on its other names as any would. */
    List<NameForm> usedForms() {
        return forms.values().stream().filter(form -> form.count() > 0).toList();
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
}
