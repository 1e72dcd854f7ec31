package org.arpent.rewrite.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.arpent.Entity;
import org.arpent.Resolution;
import org.arpent.format.prose.Prose;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.mention.AgreementTraits.Animacy;
import org.arpent.rewrite.grammar.Change;
import org.arpent.rewrite.grammar.Grammar;
import org.arpent.rewrite.grammar.Phrase;
import org.arpent.rewrite.grammar.Words;

/** Works out the edit that would put a name in place of a mention. {@link Edits} chooses which to make. */
final class Editor {
    /** Names can hold names ("Nadia's brother's dog"), so without a bound they could grow with the text. */
    private static final int DEEPEST_NAME = 2;

    private final Analysis analysis;
    private final List<Entity> entities;
    private final Words words;
    private final Grammar grammar;
    private final NameSpeller speller;
    private final Positions positions;
    private final References references;
    private final Speakers speakers;
    private final boolean namesSpeakers;

    /** @param namesSpeakers whether "I" and "you" are replaced too */
    Editor(Resolution resolution, double threshold, boolean namesSpeakers) {
        this.analysis = resolution.analysis();
        this.entities = resolution.entities();
        this.words = new Words(analysis);
        this.grammar = Grammar.of(analysis.text().language(), words);
        this.speller = new NameSpeller(words, grammar);
        this.positions = new Positions(words, analysis);
        this.references = new References(analysis, entities, words, threshold);
        this.speakers = new Speakers(resolution, words, threshold);
        this.namesSpeakers = namesSpeakers;
    }

    Optional<Reference> reference(int mention) {
        return references.of(mention);
    }

    /**
     * The edit that gives a mention its name, if that is safe. Quoted words stay as they were said.
     *
     * @param brief whether to put in the short form of its name, or of each name in its list, where there is one
     */
    Optional<Replacement> edit(Reference reference, boolean brief) {
        if (words.isQuoted(reference.head())) {
            return Optional.empty();
        }
        Function<Reference, Optional<String>> spelling =
                each -> shortForm(each).filter(any -> brief).or(() -> spell(each, 0));
        return (reference.members().isEmpty() ? spelling.apply(reference) : list(reference, spelling))
                .flatMap(name -> change(reference, name))
                .flatMap(change -> edit(change, reference.head(), reference.entity(), reference.confidence()));
    }

    private Optional<String> shortForm(Reference reference) {
        boolean person =
                reference.isPronoun() && reference.mention().agreement().animacy() == Animacy.ANIMATE;
        return reference.name().isProper()
                        && !words.isIn("the", reference.phrase().first())
                ? analysis.names().shortForm(reference.name(), person)
                : Optional.empty();
    }

    /** For each "I" and "you" that can be replaced, in text order: its edit and those of its verbs. */
    List<List<Replacement>> speakerEdits() {
        List<List<Replacement>> all = new ArrayList<>();
        for (Speakers.Participant participant : namesSpeakers ? speakers.all() : List.<Speakers.Participant>of()) {
            List<Change> changes = grammar.replaceParticipant(participant.word(), participant.name());
            List<Replacement> edits = changes.stream()
                    .flatMap(change ->
                            edit(change, participant.word(), participant.entity(), participant.confidence()).stream())
                    .toList();
            if (!edits.isEmpty() && edits.size() == changes.size()) {
                all.add(edits);
            }
        }
        return all;
    }

    private Optional<Change> change(Reference reference, String name) {
        if (reference.isPronoun()) {
            return positions.admitsPronoun(reference)
                    ? grammar.replace(reference.head(), name, reference.phrase())
                    : Optional.empty();
        }
        return positions
                .replaceablePhrase(reference)
                .flatMap(phrase -> grammar.replacePhrase(phrase, name, reference.phrase()));
    }

    /** "A, B and C", if every member can be spelt and no two are spelt alike. */
    private Optional<String> list(Reference plural, Function<Reference, Optional<String>> spelling) {
        // Each name is spelt for the place of the plural, where "my brother" may be someone else's.
        List<String> names = plural.members().stream()
                .map(plural::naming)
                .flatMap(member -> spelling.apply(member).stream())
                .distinct()
                .toList();
        int last = names.size() - 1;
        String and = words.lists().words("and").iterator().next();
        return names.size() < plural.members().size()
                ? Optional.empty()
                : Optional.of(String.join(", ", names.subList(0, last)) + " " + and + " " + names.get(last))
                        .filter(text -> text.length() <= NameSpeller.MOST_CHARACTERS);
    }

    private Optional<String> spell(Reference reference, int depth) {
        if (!reference.members().isEmpty()) {
            return list(reference, member -> spell(member, depth));
        }
        Phrase name = reference.phrase();
        if (reference.name().isProper()) {
            Entity entity = entities.get(reference.entity() - 1);
            String usual = entity.key().isEmpty() ? reference.name().text() : entity.name();
            return speller.spell(name, usual, entity.type().equals("person"));
        }
        List<Change> inner = new ArrayList<>();
        for (int word = name.first(); word <= name.last(); word++) {
            Reference pronoun = references
                    .of(analysis.mentions().headedBy(word))
                    .filter(Reference::isPronoun)
                    .orElse(null);
            if (words.isIn("deictic", word)) {
                // "My brother" is someone else's brother in someone else's mouth.
                boolean shifts = !words.haveSameSpeaker(word, reference.head());
                List<Change> owner = shifts || namesSpeakers ? owner(word) : List.of();
                if (shifts && owner.isEmpty()) {
                    return Optional.empty();
                }
                inner.addAll(owner);
            } else if (pronoun != null && pronoun.entity() != reference.entity()) {
                if (depth == DEEPEST_NAME) {
                    return Optional.empty();
                }
                spell(pronoun, depth + 1).flatMap(text -> change(pronoun, text)).ifPresent(inner::add);
            }
        }
        return speller.spell(name, inner);
    }

    private List<Change> owner(int word) {
        return speakers.at(word)
                .map(participant -> grammar.replaceParticipant(word, participant.name()))
                .orElse(List.of());
    }

    private Optional<Replacement> edit(Change change, int head, int entity, double confidence) {
        Prose prose = words.prose();
        String original = prose.plain(change.start(), change.end());
        String replacement = change.text();
        // The stop of "Acme Inc." also ends the sentence.
        if (replacement.endsWith(".") && prose.isFollowedBy('.', change.end())) {
            replacement = replacement.substring(0, replacement.length() - 1);
        }
        String form = words.isTagged(head, "PRON", "DET") ? words.get(head).form() : "";
        // A name has its capital anywhere, so the article that comes before it takes one only where a sentence opens.
        boolean keepsCase = words.isTagged(head, "PROPN") && !words.opensSentence(change.start(), head);
        replacement = keepsCase ? replacement : Capitals.like(original, form, replacement);
        if (replacement.equals(original)) {
            return Optional.empty();
        }
        String plain = replacement;
        return prose.replacement(change.start(), change.end(), plain)
                .map(escaped -> new Replacement(change.start(), change.end(), escaped, plain, entity, confidence));
    }
}
