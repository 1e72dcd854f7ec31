package org.arpent.rewrite.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arpent.Entity;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.AgreementTraits.Animacy;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.name.Name;
import org.arpent.resolution.probability.NameProbabilities.Guess;
import org.arpent.rewrite.grammar.Phrase;
import org.arpent.rewrite.grammar.Words;

/**
 * Chooses each mention's name, among those that it bears with at least the threshold's probability and that agree with it.
 * One that the text has already given comes first, and then the likeliest, with a preference for proper names.
 */
final class References {
    /** A longer list reads worse than its pronoun. */
    private static final int MOST_MEMBERS = 4;

    /** How many uses of a name are tried for one that can stand alone. */
    private static final int MOST_TRIED = 8;

    /** A proper name says more than a description, and so is preferred unless its odds are this many times worse. */
    private static final double PROPER_WORTH = 4;

    private final Analysis analysis;
    private final CandidateMentions mentions;
    private final List<Entity> entities;
    private final Words words;
    private final double threshold;
    private final Map<Integer, Reference> chosen = new HashMap<>();
    private final Map<Integer, Optional<Phrase>> phrases = new HashMap<>();

    References(Analysis analysis, List<Entity> entities, Words words, double threshold) {
        this.analysis = analysis;
        this.mentions = analysis.mentions();
        this.entities = entities;
        this.words = words;
        this.threshold = threshold;
        for (int mention = 0; mention < mentions.size(); mention++) {
            int index = mention;
            analysis.probabilities().of(mention).stream()
                    .filter(guess -> guess.probability() >= threshold)
                    .flatMap(guess -> reference(index, guess).stream())
                    .filter(this::agrees)
                    .filter(reference -> analysis.evidence().accurate() || !restsOnMeaning(reference))
                    // A later "employees" may be a wider kind than "they" are.
                    .filter(reference ->
                            isGiven(reference) || !reference.phrase().isBare(words))
                    .max(Comparator.comparing(this::isGiven).thenComparingDouble(References::worth))
                    .ifPresent(best -> chosen.put(index, best));
        }
    }

    /** Empty for a mention that has no name, and for -1. */
    Optional<Reference> of(int mention) {
        return Optional.ofNullable(chosen.get(mention));
    }

    /** Whether a mention is "she", "its" or the like; false for -1. */
    static boolean isThirdPerson(CandidateMentions mentions, int mention) {
        return mention >= 0
                && (mentions.get(mention).subtype() == Subtype.PERSONAL
                        || mentions.get(mention).subtype() == Subtype.POSSESSIVE);
    }

    private static double worth(Reference reference) {
        if (!reference.isPronoun() && !reference.phrase().proper()) {
            // A description gains nothing by another, but a plural may by its members.
            return reference.members().isEmpty() ? -1 : 0;
        }
        double odds = reference.confidence() / (1 - reference.confidence());
        return reference.phrase().proper() ? PROPER_WORTH * odds : odds;
    }

    private boolean isGiven(Reference reference) {
        int named = mentions.get(reference.name().mentions().get(0)).head();
        return named <= reference.head() || words.inOneSentence(named, reference.head());
    }

    private Optional<Reference> reference(int mention, Guess guess) {
        Name name = guess.name();
        int entity = analysis.entityOf(name.nearest(mention)) + 1;
        if (entity == 0 || analysis.entityOf(mention) < 0) {
            return Optional.empty();
        }
        Optional<Reference> own = phrase(name, mention)
                .map(phrase -> new Reference(
                        mention, mentions.get(mention), entity, name, phrase, guess.probability(), List.of()));
        // "Alice and Bob" says more than "the couple", and no more than a coordination does.
        return list(mention, entity, guess)
                .filter(list -> own.isEmpty()
                        || (list.phrase().proper() && !own.get().phrase().isCoordination(words)))
                .or(() -> own);
    }

    /** The nearest use of a description that can stand alone; for a proper name, the use that shows its usual form. */
    private Optional<Phrase> phrase(Name name, int mention) {
        int nearest = Collections.binarySearch(name.mentions(), name.nearest(mention));
        IntStream earlier = IntStream.iterate(nearest, i -> i >= 0, i -> i - 1)
                .limit(MOST_TRIED)
                .map(name.mentions()::get);
        return IntStream.concat(name.isProper() ? IntStream.of(name.example()) : IntStream.empty(), earlier)
                .mapToObj(use -> phrases.computeIfAbsent(use, this::phrase))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Phrase> phrase(int mention) {
        return analysis.names()
                .words(mention)
                .map(span -> Phrase.ofName(mentions.get(mention), span, words))
                .orElseGet(() -> Phrase.ofDescription(mentions.get(mention), words));
    }

    /** A plural named by its members, if each has a name. It is as sure as all of them together. */
    private Optional<Reference> list(int mention, int entity, Guess guess) {
        List<Integer> parts = analysis.evidence()
                .outcome()
                .members()
                .getOrDefault(guess.name().mentions().get(0), List.of());
        List<Reference> members = new ArrayList<>();
        double confidence = guess.probability();
        for (int part : parts.stream().sorted().toList()) {
            Reference member = chosen.get(part);
            // In "the vet who came and Bob", nobody can tell where the first name ends.
            if (member == null
                    || member.phrase().restricted()
                    || member.phrase().isCoordination(words)
                    || member.phrase().isBare(words)) {
                return Optional.empty();
            }
            members.add(member);
            confidence *= analysis.names().of(part) == member.name().id() ? 1 : member.confidence();
        }
        if (members.isEmpty() || members.size() > MOST_MEMBERS || confidence < threshold) {
            return Optional.empty();
        }
        Phrase phrase = Phrase.ofList(members.stream().map(Reference::phrase).toList());
        return Optional.of(
                new Reference(mention, mentions.get(mention), entity, guess.name(), phrase, confidence, members));
    }

    /**
     * Whether an "it" or a "they" would suit both the subject and the object of the clause that has its name, as after "Owners can
     * delete files". Only the meaning decides then. A model without an encoder knows none, and takes the subject with confidence.
     */
    private boolean restsOnMeaning(Reference reference) {
        AgreementTraits traits = reference.mention().agreement();
        CandidateMention named = mentions.get(reference.name().nearest(reference.index()));
        boolean person = traits.number() != Count.PLURAL && named.type() == EntityType.PERSON;
        return isThirdPerson(mentions, reference.index())
                && traits.animacy() != Animacy.ANIMATE
                && !person
                && words.is(named.head(), "nsubj")
                && words.withComplements(words.governor(named.head()))
                        .flatMap(verb -> words.dependents(verb, "obj", "iobj"))
                        .map(mentions::headedBy)
                        .filter(rival -> rival >= 0 && analysis.entityOf(rival) + 1 != reference.entity())
                        .mapToObj(mentions::get)
                        .anyMatch(rival -> rival.span().end() <= reference.head()
                                && rival.agreement().person() == 3
                                && rival.agreement().admits(traits));
    }

    /** Whether a pronoun can stand for a name at all, however sure the model is. */
    private boolean agrees(Reference reference) {
        CandidateMention pronoun = reference.mention();
        if (!pronoun.isPronoun()) {
            return true;
        }
        AgreementTraits traits = pronoun.agreement();
        Phrase phrase = reference.phrase();
        String voted = entities.get(reference.entity() - 1).type();
        String type =
                voted.isEmpty() && mentions.get(reference.name().example()).type() == EntityType.PERSON
                        ? "person"
                        : voted;
        boolean body = type.equals("organization") || words.isIn("group", phrase.head());
        if (traits.number() == Count.PLURAL) {
            // One person is never "they": where the model says so, there are often two.
            return body || !phrase.number(words).equals("Sing");
        }
        boolean plural = phrase.number(words).equals("Plur");
        if (traits.animacy() == Animacy.INANIMATE) {
            // A proper name may be plural in form alone: "the United States".
            return (body || !type.equals("person")) && (!plural || (phrase.proper() && !phrase.isCoordination(words)));
        }
        return !plural
                && (traits.animacy() == Animacy.UNKNOWN
                        || List.of("", "person", "animal").contains(type));
    }
}
