package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.arpent.document.KnownEntity;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.mention.Identities.Identity;
import org.arpent.resolution.mention.Identities.Standing;
import org.jspecify.annotations.Nullable;

/** A person or thing that names stand for, while they are being grouped. For one thread. */
final class Referent {
    /** So many uses of a name show that it is no slip, and no passing alias of someone else. */
    private static final int ESTABLISHED = 4;

    final List<NameForm> forms = new ArrayList<>();
    /** The uses that are its own, in no order. */
    final List<NameUse> uses = new ArrayList<>();

    final @Nullable KnownEntity known;
    EntityType type;
    Gender gender = Gender.UNKNOWN;
    /** Whether one of its names ends in a word such as "Inc.". */
    boolean company;

    Referent(EntityType type, @Nullable KnownEntity known) {
        this.type = type;
        this.known = known;
    }

    void add(NameForm form) {
        forms.add(form);
        uses.addAll(form.uses);
    }

    void absorb(Referent other) {
        forms.addAll(other.forms);
        uses.addAll(other.uses);
        gender = gender == Gender.UNKNOWN ? other.gender : gender;
    }

    void remove(NameForm form) {
        forms.remove(form);
        uses.removeAll(Set.copyOf(form.uses));
    }

    /** The uses of its names that have a word in common with the form. */
    List<NameUse> usesLike(NameForm form, GivenNames given) {
        return forms.stream()
                .filter(own -> !Collections.disjoint(own.name.parts(), form.name.parts())
                        || given.words().isOneGivenName(own.name.first(), form.name.first()))
                .flatMap(own -> own.uses.stream())
                .toList();
    }

    Set<String> nameParts() {
        return forms.stream().flatMap(form -> form.name.parts().stream()).collect(Collectors.toSet());
    }

    Identity identity() {
        Standing standing = known != null ? Standing.KNOWN : isEstablished() ? Standing.ESTABLISHED : Standing.RARE;
        return new Identity(standing, type == EntityType.PERSON, gender, hasGenderedTitle(), nameParts());
    }

    boolean hasSureType() {
        return company || isEstablished() || hasGenderedTitle();
    }

    boolean hasGenderedTitle() {
        return has(name -> name.title().gender() != Gender.UNKNOWN);
    }

    boolean isEstablished() {
        return known != null || uses.size() >= ESTABLISHED;
    }

    boolean has(Predicate<PersonName> test) {
        return forms.stream().anyMatch(form -> test.test(form.name));
    }
}
