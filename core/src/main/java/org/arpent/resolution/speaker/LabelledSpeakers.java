package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Vocatives;
import org.arpent.resolution.name.NameWords;

/**
 * Makes one entity of each speaker whom the input names, as the labels of a transcript or a play do. It holds all of that
 * speaker's "I", and the uses of the label's name: "Hamlet" for HAMLET, "Ana" for Ana Ruiz. It holds nobody else's "I", no
 * "he" or "you" that the speaker says, and no other name, unless the speaker claims that name or is called by it.
 */
public final class LabelledSpeakers {
    private static final float SURE = 0.97f;

    /** "You" beside a vocative may still mean anyone, or several. */
    private static final float LIKELY = 0.8f;

    /** What parts the words of a label, which may be written "Ana_Ruiz" or "AnaRuiz". */
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\d]++|(?<=\\p{Ll})(?=\\p{Lu})");

    /** The words of a name in lower case, with its titles apart. */
    private record Name(Set<String> words, Set<String> titles) {
        /** "Ana" and "Ms Ruiz" are parts of "Ana Ruiz", but "Mr. Linde" is no part of "Mrs. Linde". */
        boolean isPartOf(Name other) {
            boolean titlesFit = titles.isEmpty() || other.titles.isEmpty() || other.titles.containsAll(titles);
            return words.isEmpty() ? equals(other) : other.words.containsAll(words) && titlesFit;
        }
    }

    private final Outcome outcome;
    private final CandidateMentions mentions;
    private final Parse parse;
    private final Regrouping regrouping;
    private final Map<String, Name> labels = new LinkedHashMap<>();
    private final Map<String, List<String>> labelsWithWord = new HashMap<>();

    /** For each speaker, the number of the entity, and that of the identity which the grouping of names gave. */
    private final Map<String, Integer> entities = new HashMap<>();

    private final Map<String, Integer> identities = new HashMap<>();

    private LabelledSpeakers(Outcome outcome, List<String> speakers) {
        this.outcome = outcome;
        this.mentions = outcome.mentions();
        this.parse = mentions.parse();
        this.regrouping = new Regrouping(outcome);
        for (String speaker : speakers) {
            Name name = name(speaker);
            labels.put(speaker, name);
            (name.words().isEmpty() ? name.titles() : name.words())
                    .forEach(word -> labelsWithWord
                            .computeIfAbsent(word, any -> new ArrayList<>())
                            .add(speaker));
        }
    }

    /** The work of an {@link EntityStage}. */
    public static Outcome apply(Outcome outcome) {
        Parse parse = outcome.mentions().parse();
        List<String> speakers = IntStream.iterate(0, word -> word < parse.size(), parse::sentenceEnd)
                .mapToObj(parse::speaker)
                .filter(speaker -> !speaker.isEmpty())
                .distinct()
                .toList();
        if (speakers.isEmpty()) {
            return outcome;
        }
        LabelledSpeakers stage = new LabelledSpeakers(outcome, speakers);
        outcome.entities().forEach(stage::regroup);
        stage.followVocatives();
        return stage.regrouping.outcome();
    }

    /** A mention that neither says "I" nor is a name goes where its antecedent does. What is no speaker's stays behind. */
    private void regroup(List<Integer> entity) {
        List<Integer> names = entity.stream()
                .filter(mention -> mentions.get(mention).kind() == CandidateMention.Kind.NAME)
                .toList();
        Optional<String> firstSelf = entity.stream()
                .filter(mention -> isSelf(mention) && !sayer(mention).isEmpty())
                .map(this::sayer)
                .findFirst();
        String bearer = bearer(names)
                .or(() -> firstSelf.filter(self -> goesBy(self, names)))
                .filter(label -> claim(label, names))
                .orElse("");
        Map<Integer, String> owners = new HashMap<>();
        for (int mention : outcome.inOrderOfLinks(entity)) {
            String owner;
            if (isSelf(mention)) {
                owner = sayer(mention);
            } else if (mentions.get(mention).kind() == CandidateMention.Kind.NAME) {
                owner = bearer;
            } else {
                String first = names.isEmpty() ? firstSelf.orElse("") : bearer;
                owner = owners.getOrDefault(outcome.decisions().get(mention).antecedent(), first);
                owner = owner.equals(sayer(mention)) && isSomeoneElse(mention) ? "" : owner;
            }
            owners.put(mention, owner);
            if (!owner.isEmpty()) {
                place(mention, entities.computeIfAbsent(owner, any -> regrouping.newEntity()));
            }
        }
    }

    /** In a sentence that calls one other speaker, as "I came to see you, Ben" does, "you" is that speaker. */
    private void followVocatives() {
        Map<Integer, List<Integer>> sentences = IntStream.range(0, mentions.size())
                .filter(mention -> regrouping.entityOf(mention) >= 0)
                .filter(mention ->
                        !mentions.text().voice(mentions.get(mention).head()).quoted())
                .boxed()
                .collect(Collectors.groupingBy(
                        mention -> parse.sentence(mentions.get(mention).head())));
        Set<Integer> speakers = Set.copyOf(entities.values());
        for (List<Integer> sentence : sentences.values()) {
            List<Integer> called = sentence.stream()
                    .filter(mention -> Vocatives.isVocative(mentions, mention) || callsSpeaker(mention, speakers))
                    .map(regrouping::entityOf)
                    .distinct()
                    .toList();
            if (called.size() == 1
                    && speakers.contains(called.get(0))
                    && !called.get(0).equals(entities.get(sayer(sentence.get(0))))) {
                sentence.stream().filter(this::isHearer).forEach(you -> regrouping.move(you, called.get(0), LIKELY));
            }
        }
    }

    private boolean callsSpeaker(int mention, Set<Integer> speakers) {
        CandidateMention phrase = mentions.get(mention);
        return phrase.kind() == CandidateMention.Kind.NAME
                && speakers.contains(regrouping.entityOf(mention))
                && Vocatives.standsApart(mentions, phrase);
    }

    private boolean isHearer(int mention) {
        AgreementTraits agreement = mentions.get(mention).agreement();
        return agreement.person() == 2 && agreement.number() != AgreementTraits.Count.PLURAL;
    }

    /** Gives a speaker some names, unless they are those of another person than the names that the speaker has. */
    private boolean claim(String speaker, List<Integer> names) {
        int identity = names.stream().mapToInt(mentions.identities()::of).max().orElse(-1);
        return identity < 0 || identities.computeIfAbsent(speaker, any -> identity) == identity;
    }

    /** A mention that stays with its antecedent keeps the probability of that link. */
    private void place(int mention, int entity) {
        boolean anchored = isSelf(mention) || mentions.get(mention).kind() == CandidateMention.Kind.NAME;
        if (anchored) {
            regrouping.move(mention, entity, SURE);
        } else {
            regrouping.carry(mention, entity);
        }
    }

    /** The one speaker whose label fits an entity's names. */
    private Optional<String> bearer(List<Integer> mentionsByName) {
        List<Name> names = mentionsByName.stream().map(this::name).distinct().toList();
        List<String> fitting = names.stream()
                .flatMap(name -> (name.words().isEmpty() ? name.titles() : name.words()).stream())
                .flatMap(word -> labelsWithWord.getOrDefault(word, List.of()).stream())
                .distinct()
                .filter(label -> fits(names, label))
                .toList();
        List<String> exact = fitting.stream()
                .filter(label -> names.contains(labels.get(label)))
                .toList();
        return exact.size() == 1 || fitting.size() == 1
                ? Optional.of((exact.size() == 1 ? exact : fitting).get(0))
                : Optional.empty();
    }

    /** One of the names is the label, or all are parts of it. */
    private boolean fits(List<Name> names, String speaker) {
        Name label = Objects.requireNonNull(labels.get(speaker));
        return names.stream().anyMatch(name -> name.isPartOf(label) && label.isPartOf(name))
                || names.stream().allMatch(name -> name.isPartOf(label));
    }

    /** Whether a speaker says "I am Ana", or is called so by others and never speaks of Ana. */
    private boolean goesBy(String speaker, List<Integer> names) {
        List<Integer> own =
                names.stream().filter(name -> sayer(name).equals(speaker)).toList();
        return own.isEmpty()
                ? names.stream().anyMatch(name -> Vocatives.isVocative(mentions, name))
                : own.stream()
                        .map(name -> mentions.get(name).head())
                        .anyMatch(
                                head -> parse.child(head, Relation.COP) >= 0 || parse.relation(head) == Relation.APPOS);
    }

    private boolean isSelf(int mention) {
        return mentions.get(mention).isSpeaker()
                && !mentions.text().voice(mentions.get(mention).head()).quoted();
    }

    /** Whether a pronoun cannot mean the one who says it. */
    private boolean isSomeoneElse(int mention) {
        CandidateMention phrase = mentions.get(mention);
        return phrase.isPronoun()
                && phrase.subtype() != CandidateMention.Subtype.IMPERSONAL
                && !mentions.text().voice(phrase.head()).quoted();
    }

    private String sayer(int mention) {
        return parse.speaker(mentions.get(mention).head());
    }

    /** The capitalised words of a mention, short of what trails it. */
    private Name name(int mention) {
        CandidateMention phrase = mentions.get(mention);
        return name(IntStream.range(phrase.span().start(), phrase.wording().coreEnd())
                .mapToObj(parse::text)
                .filter(word -> !word.equals(word.toLowerCase(Locale.ROOT)))
                .collect(Collectors.joining(" ")));
    }

    private Name name(String written) {
        NameWords known = NameWords.of(mentions.text().language());
        Map<Boolean, Set<String>> parts = BETWEEN_WORDS
                .splitAsStream(written)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.partitioningBy(known::isTitle, Collectors.toSet()));
        return new Name(parts.getOrDefault(false, Set.of()), parts.getOrDefault(true, Set.of()));
    }
}
