package org.arpent.rewrite.edit;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.document.Sentence;
import org.arpent.rewrite.grammar.Words;
import org.jspecify.annotations.Nullable;

/**
 * Tells who "I" and "you" are in a dialogue whose speakers are named. "I" is whoever speaks. "You" often means anyone,
 * so it is a speaker only if its links lead to that speaker's "I", or if one of two speakers plainly addresses the other.
 */
final class Speakers {
    /** A pronoun's position, the speaker that it stands for, and the id of the pronoun's entity. */
    record Participant(int word, String name, int entity, double confidence) {}

    private final Words words;
    private final double threshold;
    private final List<String> cast;
    private final Map<Integer, Participant> participants = new TreeMap<>();

    Speakers(Resolution resolution, Words words, double threshold) {
        this.words = words;
        this.threshold = threshold;
        cast = resolution.document().sentences().stream()
                .map(Sentence::speaker)
                .filter(speaker -> !speaker.isBlank())
                .distinct()
                .toList();
        if (!cast.isEmpty()) {
            resolution.entities().forEach(this::collect);
        }
    }

    /** In text order. */
    Collection<Participant> all() {
        return participants.values();
    }

    Optional<Participant> at(int word) {
        return Optional.ofNullable(participants.get(word));
    }

    private void collect(Entity entity) {
        List<Mention> mentions = entity.mentions();
        @Nullable Participant[] known = new Participant[mentions.size()];
        for (int i = 0; i < known.length; i++) {
            int word = mentions.get(i).head();
            int antecedent = mentions.get(i).antecedent().orElse(-1);
            if (isSpoken(word, "speaker")) {
                known[i] = new Participant(word, words.speaker(word), entity.id(), 1);
            } else if (antecedent >= 0) {
                known[i] = addressed(word, known[antecedent], mentions.get(i));
            }
        }
        for (int i = known.length - 1; i >= 0; i--) {
            int word = mentions.get(i).head();
            int antecedent = mentions.get(i).antecedent().orElse(-1);
            if (antecedent >= 0 && known[antecedent] == null) {
                known[antecedent] = addressed(mentions.get(antecedent).head(), known[i], mentions.get(i));
            }
            Participant found = known[i];
            if (found == null && cast.size() == 2 && isSpoken(word, "hearer") && isDirect(word)) {
                found = new Participant(word, cast.get(1 - cast.indexOf(words.speaker(word))), entity.id(), 1);
            }
            if (found != null) {
                participants.put(word, found);
            }
        }
    }

    /** A "you" that is linked to another speaker. */
    private @Nullable Participant addressed(int word, @Nullable Participant other, Mention link) {
        return other != null
                        && link.confidence() >= threshold
                        && isSpoken(word, "hearer")
                        && !other.name().equals(words.speaker(word))
                ? new Participant(word, other.name(), other.entity(), Math.min(other.confidence(), link.confidence()))
                : null;
    }

    /** Whether a word is in this list, and is said by a named speaker who is quoting nobody. */
    private boolean isSpoken(int word, String list) {
        return words.isIn(list, word)
                && words.speaker(word).length() <= NameSpeller.MOST_CHARACTERS
                && !words.speaker(word).isBlank()
                && !words.isQuoted(word)
                && !words.isFused(word)
                && !words.is(word, "reparandum", "expl", "dislocated", "vocative");
    }

    /** Whether a "you" is in a question, or shares its verb with the speaker. */
    private boolean isDirect(int word) {
        int phrase = words.is(word, "nmod:poss", "det") ? words.governor(word) : word;
        return words.isInQuestion(word)
                || words.dependents(words.governor(phrase)).anyMatch(other -> isSpoken(other, "speaker"));
    }
}
