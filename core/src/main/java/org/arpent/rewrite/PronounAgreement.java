package org.arpent.rewrite;

import java.util.BitSet;
import java.util.List;
import org.arpent.Entity;
import org.arpent.Mention;

/** Tells whether a pronoun can stand for a name at all, however sure the model is of their link. */
final class PronounAgreement {
    private final ParsedWords words;
    private final ClosedClasses lists;

    /** For each word, the id of the entity whose mention it heads, or 0. */
    private final int[] entityOf;

    /** The heads of the mentions of people. */
    private final BitSet people = new BitSet();

    PronounAgreement(List<Entity> entities, ParsedWords words, ClosedClasses lists) {
        this.words = words;
        this.lists = lists;
        entityOf = new int[words.size()];
        entities.forEach(entity -> entity.mentions().forEach(mention -> entityOf[mention.head()] = entity.id()));
        entities.stream()
                .filter(entity -> entity.type().equals("person"))
                .forEach(entity -> entity.mentions().forEach(mention -> people.set(mention.head())));
    }

    /** What a third-person pronoun shares with its other forms, such as {@code he} for "his"; else the empty string. */
    String family(Mention mention) {
        return mention.kind() == Mention.Kind.PRONOUN
                ? lists.value("family", words.key(mention.head())).orElse("")
                : "";
    }

    /** @param type that of the name's entity, or the empty string */
    boolean admits(String family, ReplacementName name, String type) {
        boolean plural = name.number(words).equals("Plur");
        boolean singular = name.number(words).equals("Sing");
        return switch (family) {
            case "he", "she" -> !plural && List.of("", "person", "animal").contains(type);
            // A proper name may be plural in form alone: "the United States".
            case "it" ->
                (!isPerson(name) || isGroup(name)) && (!plural || (name.proper() && !name.isCoordination(words)));
            // "They" may be a body of people, or someone unknown, but not one person who has a name.
            case "they" ->
                !singular || type.equals("organization") || (!name.proper() && (type.isEmpty() || isPerson(name)));
            case "Sing" -> !plural;
            case "Plur" -> !singular;
            default -> true;
        };
    }

    /** Whether a third-person pronoun is linked to whoever says it, as in: Ann wrote, "She is kind." */
    boolean isOwnSpeaker(Mention mention, Entity entity) {
        return !family(mention).isEmpty() && isMentionOf(words.quotedSpeaker(mention.head()), entity);
    }

    /** Whether a word heads a mention of this entity. */
    boolean isMentionOf(int word, Entity entity) {
        return word >= 0 && entityOf[word] == entity.id();
    }

    private boolean isGroup(ReplacementName name) {
        return lists.has("group", words.key(name.head()));
    }

    /** What is listed with a person is taken for one too, since a bare name says little of its type. */
    private boolean isPerson(ReplacementName name) {
        int first = words.is(name.head(), "conj") ? words.governor(name.head()) : name.head();
        return people.get(name.head())
                || (name.proper()
                        && first >= 0
                        && (people.get(first) || words.dependents(first, "conj").anyMatch(people::get)));
    }
}
