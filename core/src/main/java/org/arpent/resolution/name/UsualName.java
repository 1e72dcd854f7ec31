package org.arpent.resolution.name;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.document.KnownEntity;
import org.arpent.language.Gender;
import org.arpent.language.Lexicon;
import org.arpent.resolution.entity.EntityTypes;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.jspecify.annotations.Nullable;

/**
 * What an entity is called, as its names and pronouns tell.
 *
 * @param name its usual full name, or its usual description; empty if it has neither
 * @param aliases its other names, the commonest first
 * @param type the type that the user's list, its name or else its mentions give it; the empty string if none is credible
 * @param key the key of the known entity that it is, or the empty string
 */
public record UsualName(String name, List<String> aliases, String type, String gender, String key) {

    /** A full name must make up one in so many of a person's names, or it is an oddity. */
    private static final int USES_PER_FULL_NAME = 250;

    /** So many uses make a name one of habit, against which a full name that occurs once does not count. */
    private static final int HABIT = 30;

    private static final double USUAL = 0.75;

    /** Which of an entity's referents gives it its name: Griffin, say, and not the Voice. */
    private static final Comparator<Referent> MAIN = Comparator.comparing((Referent referent) -> referent.known != null)
            .thenComparing(referent -> referent.type == EntityType.PERSON && referent.isEstablished())
            .thenComparingInt(referent -> referent.uses.size()
                    + referent.forms.stream().mapToInt(form -> form.narrated).sum());

    /**
     * Names an entity.
     *
     * @param entity its mentions, of those of the naming
     */
    public static UsualName of(List<Integer> entity, Naming naming) {
        NameWords words = naming.words();
        Parse parse = naming.mentions().parse();
        Map<String, Integer> counts = new LinkedHashMap<>();
        Map<String, NameUse> examples = new HashMap<>();
        Referent main = null;
        for (int mention : entity) {
            NameUse use = naming.use(mention);
            Referent referent = naming.referent(mention);
            if (use != null && referent != null) {
                String spelling = use.spelling(parse);
                counts.merge(spelling, 1, Integer::sum);
                examples.putIfAbsent(spelling, use);
                main = main == null || MAIN.compare(referent, main) > 0 ? referent : main;
            }
        }
        String gender = gender(entity, naming.mentions(), main);
        int uses = counts.values().stream().mapToInt(Integer::intValue).sum();
        String described = (main == null || !main.isEstablished())
                ? new UsualDescription(entity, naming.mentions()).find(naming.identities(), uses)
                : "";
        if (main == null || !described.isEmpty()) {
            return new UsualName(described, List.of(), votedType(entity, naming, main), gender, "");
        }
        List<String> spellings = byFrequency(counts);
        KnownEntity known = main.known;
        String type = known != null && !known.type().isEmpty()
                ? known.type()
                : main.hasSureType() ? main.type.label() : votedType(entity, naming, main);
        String name = known != null
                ? known.name()
                : main.type == EntityType.PERSON
                        ? withoutOffice(
                                ofPerson(
                                        formal(ownSpellings(spellings, examples, main), counts, words),
                                        counts,
                                        spelling -> parsed(examples.get(spelling), parse, words)),
                                words)
                        : fullest(spellings, counts);
        Set<String> seen = new HashSet<>(Set.of(Lexicon.key(name)));
        return new UsualName(
                name,
                spellings.stream()
                        .filter(spelling -> seen.add(Lexicon.key(spelling)))
                        .toList(),
                type,
                gender,
                known == null ? "" : known.key());
    }

    /** An entity is named after its main referent, and not after a rare name that a link has joined to it. */
    private static List<String> ownSpellings(List<String> spellings, Map<String, NameUse> examples, Referent main) {
        Set<NameUse> own = Set.copyOf(main.uses);
        List<String> kept = spellings.stream()
                .filter(spelling -> own.contains(examples.get(spelling)))
                .toList();
        return kept.isEmpty() || !main.isEstablished() ? spellings : kept;
    }

    /**
     * The type that the mentions vote for. But a name that the whole text does not treat as a person's, such as a ship's or
     * "Halloa", makes no person, whatever one sentence suggests.
     */
    private static String votedType(List<Integer> entity, Naming naming, @Nullable Referent main) {
        List<CandidateMention> phrases =
                entity.stream().map(naming.mentions()::get).toList();
        String type = EntityTypes.of(phrases, naming.mentions().text());
        if (EntityType.ofLabel(type) != EntityType.PERSON
                || !naming.groupsAll()
                || (main != null && main.type == EntityType.PERSON)
                || isGivenNameWithPronoun(phrases, naming.mentions().text())) {
            return type;
        }
        List<CandidateMention> nouns =
                phrases.stream().filter(phrase -> !phrase.isPronoun()).toList();
        boolean doubted = !nouns.isEmpty()
                && 2
                                * nouns.stream()
                                        .filter(phrase -> isMereName(phrase, naming))
                                        .count()
                        >= nouns.size();
        return doubted ? "" : type;
    }

    /** A short text says little of a rare name, but a listed given name that is a "he" or a "she" is evidence enough. */
    private static boolean isGivenNameWithPronoun(List<CandidateMention> phrases, AnalysedText text) {
        Parse parse = text.parse();
        return phrases.stream()
                        .anyMatch(phrase ->
                                phrase.isPronoun() && phrase.agreement().gender() != Gender.UNKNOWN)
                && phrases.stream()
                        .filter(phrase -> !phrase.isPronoun())
                        .allMatch(phrase -> text.lexicon()
                                .listsGivenName(parse.form(phrase.span().start())));
    }

    /** Not "the President" or "the Belgians", whose nouns say that they are people. */
    private static boolean isMereName(CandidateMention phrase, Naming naming) {
        AnalysedText text = naming.mentions().text();
        int head = phrase.head();
        boolean commonNoun = text.parse().child(head, Relation.DET) >= 0
                && (EntityType.ofSupersense(text.supersense(head)) == EntityType.PERSON
                        || naming.words().isTitle(text.parse().key(head)));
        return phrase.kind() == CandidateMention.Kind.NAME
                && phrase.agreement().number() != AgreementTraits.Count.PLURAL
                && EntityType.ofLabel(text.parse().nameLabel(head)) == EntityType.UNKNOWN
                && !commonNoun;
    }

    /** Whether the user gave the name. */
    public boolean listed() {
        return !key.isEmpty();
    }

    /** A spelling in capitals comes after the others. */
    private static List<String> byFrequency(Map<String, Integer> counts) {
        Set<String> ordinary = counts.keySet().stream()
                .filter(spelling -> !isShouted(spelling))
                .map(Lexicon::key)
                .collect(Collectors.toSet());
        return counts.keySet().stream()
                .filter(spelling -> !isShouted(spelling) || !ordinary.contains(Lexicon.key(spelling)))
                .sorted(Comparator.comparingInt(spelling -> -counts.getOrDefault(spelling, 0)))
                .toList();
    }

    private static boolean isShouted(String spelling) {
        return spelling.equals(spelling.toUpperCase(Locale.ROOT));
    }

    private static Optional<PersonName> parsed(@Nullable NameUse use, Parse parse, NameWords words) {
        return use == null ? Optional.empty() : PersonName.at(use.words(), parse, words);
    }

    /** Leaves out "Loo Vane" where the text has "Louisa" more often than "Loo". */
    private static List<String> formal(List<String> spellings, Map<String, Integer> counts, NameWords words) {
        Map<String, Integer> firsts = new HashMap<>();
        counts.forEach((spelling, count) -> firsts.merge(firstWord(spelling), count, Integer::sum));
        return spellings.stream()
                .filter(spelling -> words.formalNames(firstWord(spelling)).stream()
                        .allMatch(name -> firsts.getOrDefault(name, 0) <= firsts.getOrDefault(firstWord(spelling), 0)))
                .toList();
    }

    private static String firstWord(String spelling) {
        return Lexicon.key(spelling).split(" ", 2)[0];
    }

    /** The commonest full name that is no oddity, rather without a title; else the commonest name, rather with one. */
    private static String ofPerson(
            List<String> spellings, Map<String, Integer> counts, Function<String, Optional<PersonName>> parser) {
        int all = counts.values().stream().mapToInt(Integer::intValue).sum();
        int least = all < HABIT ? 1 : Math.max(2, all / USES_PER_FULL_NAME);
        String best = spellings.get(0);
        double highest = 0;
        for (String spelling : spellings) {
            int count = counts.getOrDefault(spelling, 0);
            PersonName name = parser.apply(spelling).orElse(null);
            if (name != null && count >= least) {
                boolean titled = name.title().exists();
                // "Mrs. Hugh Vane" has her husband's name.
                boolean own = !name.title().married();
                // Whoever is "Captain Vane" from the start, and nearly always, stays so.
                boolean habit = titled
                        && !name.isFull()
                        && spelling.equals(counts.keySet().iterator().next())
                        && count >= HABIT / 3
                        && count > USUAL * all;
                double score = habit
                        ? Double.MAX_VALUE
                        : name.isFull() && own ? all + count * (titled ? 1.0 : 4.0) : count * (titled ? 1.0 : 0.3);
                if (score > highest) {
                    highest = score;
                    best = spelling;
                }
            }
        }
        return best;
    }

    /** "President Ada Brandt" is "Ada Brandt", but "Dr. Brandt" and "Sir Hugh Vane" keep their titles. */
    private static String withoutOffice(String name, NameWords words) {
        String[] parts = name.split(" ", 2);
        boolean office = words.isOffice(Lexicon.key(parts[0]))
                && parts.length > 1
                && PersonName.of(List.of(Lexicon.key(parts[1]).split(" ")), words)
                        .filter(PersonName::isFull)
                        .isPresent();
        return office ? withoutOffice(parts[1], words) : name;
    }

    /** The commonest name of several words, which says more than "UN" or "Nordwind" does, unless it is an oddity. */
    private static String fullest(List<String> spellings, Map<String, Integer> counts) {
        String commonest = spellings.get(0);
        int least = isShouted(commonest) ? 1 : counts.getOrDefault(commonest, 0) / HABIT + 1;
        return spellings.stream()
                .filter(spelling -> spelling.contains(" ") && counts.getOrDefault(spelling, 0) >= least)
                .findFirst()
                .orElse(commonest);
    }

    /** What the user said; else, for a person, the gender of two in three pronouns; else that of the titles and names. */
    static String gender(List<Integer> entity, CandidateMentions mentions, @Nullable Referent main) {
        if (main != null && main.known != null && !main.known.gender().isEmpty()) {
            return main.known.gender();
        }
        int feminine = 0;
        int masculine = 0;
        boolean person = main != null && main.type == EntityType.PERSON;
        for (int mention : entity) {
            CandidateMention phrase = mentions.get(mention);
            person |= main == null && phrase.type() == EntityType.PERSON;
            feminine += phrase.isPronoun() && phrase.agreement().gender() == Gender.FEMININE ? 1 : 0;
            masculine += phrase.isPronoun() && phrase.agreement().gender() == Gender.MASCULINE ? 1 : 0;
        }
        Gender named = main == null ? Gender.UNKNOWN : main.gender;
        Gender gender =
                feminine > 2 * masculine ? Gender.FEMININE : masculine > 2 * feminine ? Gender.MASCULINE : named;
        return person && gender != Gender.UNKNOWN ? gender.name().toLowerCase(Locale.ROOT) : "";
    }
}
