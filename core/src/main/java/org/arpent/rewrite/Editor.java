package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.arpent.Resolution;
import org.arpent.format.prose.Prose;

/** Works out the edit that would put a name in place of a mention. Its callers choose which edits to make. */
final class Editor {
    /** Names can hold names ("Nadia's brother's dog"), so without a bound they could grow with the text. */
    private static final int DEEPEST_NAME = 2;

    private final ParsedWords words;
    private final RewriteRules rules;
    private final NameSpeller speller;
    private final Positions positions;
    private final Speakers speakers;
    private final boolean namesSpeakers;
    private final List<Reference> references;
    private final Map<Integer, Reference> pronouns = new HashMap<>();

    /** @param namesSpeakers whether "I" and "you" are replaced too */
    Editor(Resolution resolution, double threshold, boolean namesSpeakers) {
        this.words = new ParsedWords(resolution.document());
        this.rules = RewriteRules.of(resolution.language(), words);
        this.speller = new NameSpeller(words, rules);
        PronounAgreement agreement = new PronounAgreement(resolution.entities(), words, rules.lists());
        this.positions = new Positions(words, rules.lists(), agreement);
        this.speakers = new Speakers(resolution, words, rules.lists(), threshold);
        this.namesSpeakers = namesSpeakers;
        this.references = new NameFinder(words, rules.lists(), agreement, threshold).references(resolution.entities());
        references.stream().filter(Reference::isPronoun).forEach(pronoun -> pronouns.put(pronoun.head(), pronoun));
    }

    ParsedWords words() {
        return words;
    }

    ClosedClasses lists() {
        return rules.lists();
    }

    /** The mentions that have a name, in text order. */
    List<Reference> references() {
        return references;
    }

    /** The edit that gives a mention its full name, if that is safe. */
    Optional<Edit> edit(Reference reference) {
        return spell(reference, 0).flatMap(name -> edit(reference, name));
    }

    /** The same with the short form of its name, or of each name in its list, where there is one. */
    Optional<Edit> edit(Reference reference, ShortNames shortNames) {
        Function<Reference, Optional<String>> brief =
                each -> shortNames.of(each).or(() -> spell(each, 0));
        return (reference.members().isEmpty() ? brief.apply(reference) : list(reference, brief))
                .flatMap(name -> edit(reference, name));
    }

    private Optional<Edit> edit(Reference reference, String name) {
        return change(reference, name)
                .flatMap(change ->
                        edit(change, reference.head(), reference.entity().id(), reference.confidence()));
    }

    /** For each "I" and "you" that can be replaced, in text order: its edit and those of its verbs. */
    List<List<Edit>> speakerEdits() {
        List<List<Edit>> all = new ArrayList<>();
        for (Speakers.Participant participant : namesSpeakers ? speakers.all() : List.<Speakers.Participant>of()) {
            List<Change> changes = rules.replaceParticipant(participant.word(), participant.name());
            List<Edit> edits = changes.stream()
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
                    ? rules.replace(reference.head(), name, reference.name())
                    : Optional.empty();
        }
        return positions
                .replaceablePhrase(reference)
                .flatMap(phrase -> rules.replacePhrase(phrase, name, reference.name()));
    }

    /** "A, B and C", if every member can be spelt and no two are spelt alike. */
    private Optional<String> list(Reference plural, Function<Reference, Optional<String>> spelling) {
        // Each name is spelt for the place of the plural, where "my brother" may be someone else's.
        List<String> names = plural.members().stream()
                .map(member -> new Reference(plural.mention(), member.entity(), member.name(), member.confidence()))
                .flatMap(member -> spelling.apply(member).stream())
                .distinct()
                .toList();
        int last = names.size() - 1;
        return names.size() < plural.members().size()
                ? Optional.empty()
                : Optional.of(String.join(", ", names.subList(0, last)) + " " + rules.and() + " " + names.get(last))
                        .filter(text -> text.length() <= NameSpeller.MOST_CHARACTERS);
    }

    private Optional<String> spell(Reference reference, int depth) {
        if (!reference.members().isEmpty()) {
            return list(reference, member -> spell(member, depth));
        }
        ReplacementName name = reference.name();
        List<Change> inner = new ArrayList<>();
        for (int word = name.first(); word <= name.last(); word++) {
            Reference pronoun = pronouns.get(word);
            if (rules.lists().has("deictic", words.key(word))) {
                // "My brother" is someone else's brother in someone else's mouth.
                boolean shifts = !words.haveSameSpeaker(word, reference.head());
                List<Change> owner = shifts || namesSpeakers ? owner(word) : List.of();
                if (shifts && owner.isEmpty()) {
                    return Optional.empty();
                }
                inner.addAll(owner);
            } else if (pronoun != null
                    && pronoun.entity().id() != reference.entity().id()) {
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
                .map(participant -> rules.replaceParticipant(word, participant.name()))
                .orElse(List.of());
    }

    private Optional<Edit> edit(Change change, int head, int entity, double confidence) {
        Prose prose = words.prose();
        String original = prose.plain(change.start(), change.end());
        String replacement = change.text();
        // The stop of "Acme Inc." also ends the sentence.
        if (replacement.endsWith(".") && prose.isFollowedBy('.', change.end())) {
            replacement = replacement.substring(0, replacement.length() - 1);
        }
        String form = words.isTagged(head, "PROPN") ? "" : words.get(head).form();
        // A name has its capital anywhere, so the article that comes before it takes one only where a sentence opens.
        boolean keepsCase = words.isTagged(head, "PROPN") && !words.opensSentence(change.start(), head);
        replacement = keepsCase ? replacement : Capitals.like(original, form, replacement);
        if (replacement.equals(original)) {
            return Optional.empty();
        }
        String written = words.text().substring(change.start(), change.end());
        return prose.replacement(change.start(), change.end(), replacement)
                .map(escaped -> new Edit(change.start(), change.end(), written, escaped, entity, confidence));
    }
}
