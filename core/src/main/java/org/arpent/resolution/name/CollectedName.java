package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.List;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.EntityType;
import org.jspecify.annotations.Nullable;

/**
 * One name of a collection, in all the spellings that come to the same: "Nordwind Energy" and "Nordwind Energy Inc.", or
 * "Ada Brandt" and "Dr. Ada Brandt". It begins in a row of its own. For one thread.
 */
final class CollectedName {
    /**
     * A spelling, in the documents whose fullest name for its bearer is {@code fullest}, which may be this name.
     *
     * @param spelling empty for uses that only count, and make no alias
     */
    record Use(String spelling, CollectedName fullest, Tally tally) {}

    final NameWords words;
    final ThingName asThing;

    /** Null if no document takes it for a person's. */
    @Nullable
    PersonName asPerson;

    final List<Use> uses = new ArrayList<>(1);
    TableRow row = new TableRow(this);

    /** Whether several rows of the earlier table have it, so that it stands for none by itself. */
    boolean shared;

    private @Nullable Tally tally;

    CollectedName(String spelling, boolean person, NameWords words) {
        this.words = words;
        this.asThing = ThingName.of(spelling, words);
        this.asPerson =
                person ? PersonName.of(KnownNames.keysOf(spelling), words).orElse(null) : null;
    }

    /**
     * What its spellings share. A firm that some documents take for a person has one identity either way; but "Mr. Vane"
     * and "Mrs. Vane" have two.
     */
    String identity() {
        if (asPerson == null) {
            return String.join(" ", asThing.keys());
        }
        Gender titled = isFull() ? Gender.UNKNOWN : asPerson.title().gender();
        return (String.join(" ", asPerson.parts()) + " " + asPerson.suffix())
                        .strip()
                        .replace('-', ' ')
                + (titled == Gender.UNKNOWN ? "" : "/" + titled);
    }

    /** Whether it could tell a person from their relatives, as "Ada Brandt" and "Henry VIII" do. */
    boolean isFull() {
        return asPerson != null && (asPerson.isFull() || !asPerson.suffix().isEmpty());
    }

    /** Of all its uses, once they are in. */
    Tally tally() {
        if (tally == null) {
            tally = Tally.sum(uses.stream().map(Use::tally).toList());
        }
        return tally;
    }

    /** What the earlier table says, or else most documents. */
    EntityType type() {
        return row.known != null && uses.isEmpty() ? EntityType.ofLabel(row.known.type()) : tally().type();
    }

    String gender() {
        return row.known != null && uses.isEmpty() ? row.known.gender() : tally().gender();
    }

    boolean isAbbreviation() {
        return uses.stream().anyMatch(use -> ThingName.isAbbreviation(use.spelling()));
    }

    boolean isPerson() {
        return asPerson != null && type() == EntityType.PERSON;
    }

    /** Whether a title or a pronoun shows that it is a person's. A firm's name is often taken for one without. */
    boolean isSurelyPerson() {
        return asPerson != null && isPerson() && (asPerson.title().exists() || !gender().isEmpty());
    }

    /** How many documents have it as a shorter form of a name in that row. */
    int documentsWith(TableRow longer) {
        return uses.stream()
                .filter(use -> !use.fullest().equals(this) && use.fullest().row.equals(longer))
                .mapToInt(use -> use.tally().documents())
                .sum();
    }
}
