package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.mention.Identities;
import org.arpent.resolution.mention.Identities.Standing;
import org.jspecify.annotations.Nullable;

/** Who bears each name of a text, decided from all its names at once. Immutable. */
public final class Naming {
    /** How often two uses of one name are one entity, for want of a link's own probability. */
    private static final float SAME_NAME = 0.97f;

    private final CandidateMentions mentions;
    private final NameWords words;
    private final List<Referent> referents;
    private final List<NamedMentions.Entry> entries;
    private final AmbiguousNames choices;

    private final List<String> absentNames;

    private Naming(
            CandidateMentions found,
            NameWords words,
            List<Referent> referents,
            AmbiguousNames choices,
            IntPredicate narrated,
            List<String> absentNames) {
        boolean grouped = !words.titles().isEmpty() || !referents.isEmpty();
        NamedMentions named = new NamedMentions(found, referents);
        CandidateMentions mentions = named.mentions();
        this.entries = named.entries();
        this.words = words;
        this.referents = referents;
        this.choices = choices;
        this.absentNames = absentNames;
        List<Identities.Identity> all = new ArrayList<>();
        for (Referent referent : referents) {
            Standing standing = referent.known != null
                    ? Standing.KNOWN
                    : referent.isEstablished() ? Standing.ESTABLISHED : Standing.RARE;
            all.add(new Identities.Identity(
                    standing,
                    referent.type == EntityType.PERSON,
                    referent.gender,
                    referent.hasGenderedTitle(),
                    referent.nameParts()));
        }
        int[] ofMention =
                entries.stream().mapToInt(NamedMentions.Entry::referent).toArray();
        int[] selves = IntStream.range(0, mentions.size())
                .filter(mention -> mentions.get(mention).isSpeaker()
                        && narrated.test(mentions.get(mention).head()))
                .toArray();
        NavigableMap<Integer, Referent> people = new TreeMap<>();
        referents.stream()
                .filter(referent -> referent.type == EntityType.PERSON && selves.length > 0)
                .forEach(person -> person.uses.forEach(use -> people.put(use.start(), person)));
        int[] scenes = Scenes.of(mentions.parse(), referents);
        int[] narrators = Narrators.of(
                Arrays.stream(selves)
                        .map(mention -> mentions.get(mention).span().start())
                        .toArray(),
                people,
                scenes);
        for (int i = 0; i < selves.length; i++) {
            ofMention[selves[i]] = referents.size() + narrators[i];
            if (ofMention[selves[i]] == all.size()) {
                all.add(new Identities.Identity(Standing.NARRATOR, true, Gender.UNKNOWN, false, Set.of()));
            }
        }
        this.mentions = grouped ? mentions.with(new Identities(ofMention, all, scenes)) : mentions;
    }

    /**
     * Groups the names of a text. In a language that has no list of titles, capitals may mark any noun and a name may
     * be inflected, so only the names that the user listed are settled, and all others are left to the links.
     *
     * @param narrated whether a word is the narrator's own
     */
    public static Naming of(CandidateMentions found, KnownNames known, IntPredicate narrated) {
        NameWords words = NameWords.of(found.text().language());
        boolean all = !words.titles().isEmpty();
        Parse parse = found.parse();
        GivenNames given = new GivenNames(found.text().lexicon(), words);
        List<Span> runs = new NameSpans(found.text(), words).all();
        KnownUses listed = new KnownUses(known, found, words, runs, given);
        FrontMatter front = FrontMatter.of(parse);
        PeopleNames people = new PeopleNames(found, words, narrated);
        read(
                listed,
                all ? runs.stream().filter(run -> !front.holds(run.start())).toList() : List.of(),
                people,
                parse);

        List<Referent> knownPeople = listed.people(given);
        PeopleClustering clustering =
                new PeopleClustering(people.forms(knownPeople, given), knownPeople, given, parse.size());
        AmbiguousNames choices = new AmbiguousNames();
        listed.shared().forEach((owners, uses) -> choices.settle(uses, anchors(owners, owner -> owner.uses)));
        clustering
                .ambiguous()
                .forEach((form, candidates) ->
                        choices.settle(form.uses, anchors(candidates, person -> person.usesLike(form, given))));

        List<Referent> referents = new ArrayList<>(listed.referents());
        referents.addAll(clustering.people());
        if (all) {
            referents.addAll(others(found, words, referents, front, runs));
        }
        return new Naming(found, words, referents, choices, all ? narrated : word -> false, listed.absentNames());
    }

    private static Map<Referent, List<NameUse>> anchors(
            List<Referent> candidates, Function<Referent, List<NameUse>> uses) {
        Map<Referent, List<NameUse>> anchors = new LinkedHashMap<>();
        candidates.forEach(candidate -> anchors.put(candidate, uses.apply(candidate)));
        return anchors;
    }

    /** Reads the listed names and the other runs together, in the order of the text. */
    private static void read(KnownUses listed, List<Span> runs, PeopleNames people, Parse parse) {
        if (!runs.isEmpty()) {
            listed.addPeople(runs.stream()
                    .flatMapToInt(Span::positions)
                    .mapToObj(parse::key)
                    .collect(Collectors.toSet()));
        }
        int run = 0;
        for (KnownNames.Match match : listed.matches()) {
            for (; run < runs.size() && runs.get(run).start() < match.words().end(); run++) {
                if (runs.get(run).end() <= match.words().start()) {
                    people.read(runs.get(run));
                }
            }
            listed.read(match, people);
        }
        runs.subList(run, runs.size()).forEach(people::read);
    }

    /** The things that the remaining names stand for, and the people of the front matter, each apart from all. */
    private static List<Referent> others(
            CandidateMentions found, NameWords words, List<Referent> referents, FrontMatter front, List<Span> runs) {
        BitSet taken = new BitSet();
        referents.forEach(referent ->
                referent.uses.forEach(use -> taken.set(use.start(), use.words().end())));
        ThingNames things = new ThingNames(
                found,
                words,
                referents.stream()
                        .flatMap(person -> person.nameParts().stream())
                        .collect(Collectors.toSet()));
        for (Span run : runs) {
            if (taken.get(run.start(), run.end()).isEmpty() && things.readCompany(run)) {
                taken.set(run.start(), run.end());
            }
        }
        Map<Integer, Referent> authors = new LinkedHashMap<>();
        for (int mention = 0; mention < found.size(); mention++) {
            CandidateMention phrase = found.get(mention);
            if (taken.get(phrase.head()) || NameUse.isCode(found.parse(), phrase.head())) {
                continue;
            }
            if (front.holds(phrase.head())
                    && phrase.type() == EntityType.PERSON
                    && phrase.kind() == CandidateMention.Kind.NAME) {
                authors.computeIfAbsent(phrase.wording().core(), any -> new Referent(EntityType.UNKNOWN, null))
                        .uses
                        .add(new NameUse(phrase.span(), mention));
            } else {
                things.read(mention);
            }
        }
        return Stream.concat(authors.values().stream(), things.referents().stream())
                .toList();
    }

    /** The detector's mentions, with the names among them mended and {@linkplain CandidateMentions#identities identified}. */
    public CandidateMentions mentions() {
        return mentions;
    }

    public Identities identities() {
        return mentions.identities();
    }

    NameWords words() {
        return words;
    }

    /** The listed names that the text never uses. */
    public List<String> absentNames() {
        return absentNames;
    }

    /** The probability that a mention with an identity has the right one. */
    float probability(int mention) {
        NameUse use = entries.get(mention).use();
        return SAME_NAME * (use == null ? 1 : choices.probability(use));
    }

    /** The referent of the name that a mention is, if it is one. */
    @Nullable
    Referent referent(int mention) {
        int index = entries.get(mention).referent();
        return index < 0 ? null : referents.get(index);
    }

    @Nullable
    NameUse use(int mention) {
        return entries.get(mention).use();
    }
}
