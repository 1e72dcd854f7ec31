package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.language.Lexicon;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.EntityType;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Name}s of a resolved text. People, places and organisations have those that {@link Naming} grouped. Any other
 * proper name, such as a ship's, is what {@link ThingSpans} finds in its mention. Immutable.
 */
public final class NameIndex {
    private static final int LONGEST = 10;
    private static final Pattern GIVEN_AND_FAMILY =
            Pattern.compile("\\p{Lu}\\p{Ll}[\\p{L}\\p{M}]* \\p{Lu}\\p{Ll}[\\p{L}\\p{M}]*");

    private static final Pattern SHOUTED = Pattern.compile("\\P{Ll}+ \\P{Ll}+");

    private final Parse parse;
    private final NameWords words;
    private final ThingSpans things;
    private final List<Name> names = new ArrayList<>();
    private final int[] nameOf;
    private final float[] certainties;

    /** For each mention that is a proper name, its words without what surrounds them. */
    private final @Nullable NameUse[] uses;

    /** For the key of each word, how many proper names of several words hold it. */
    private final Map<String, Integer> holders = new HashMap<>();

    /** What the mentions of one description share. A mention that is in no entity stands for its own, below 0. */
    private record Description(int entity, int lemma, boolean coordination) {}

    public NameIndex(Naming naming, Outcome outcome) {
        parse = outcome.mentions().parse();
        words = naming.words();
        things = new ThingSpans(outcome.mentions(), words);
        nameOf = new int[outcome.mentions().size()];
        certainties = new float[nameOf.length];
        uses = new NameUse[nameOf.length];
        Arrays.fill(nameOf, -1);
        for (List<Integer> group : groups(naming, outcome)) {
            Name name = uses[group.get(0)] == null
                    ? new Name(names.size(), group, "", group.get(0))
                    : proper(group, naming);
            names.add(name);
            group.forEach(mention -> nameOf[mention] = name.id());
            if (name.text().contains(" ")) {
                keys(name.text()).forEach(key -> holders.merge(key, 1, Integer::sum));
            }
        }
    }

    private Iterable<List<Integer>> groups(Naming naming, Outcome outcome) {
        int[] entityOf = outcome.entityOfMention();
        Map<Object, List<Integer>> groups = new LinkedHashMap<>();
        for (int mention = 0; mention < nameOf.length; mention++) {
            CandidateMention phrase = outcome.mentions().get(mention);
            Referent referent = naming.referent(mention);
            NameUse use = referent == null ? capitals(phrase, mention) : naming.use(mention);
            uses[mention] = use;
            certainties[mention] = referent == null ? 1 : naming.probability(mention);
            // "They" names nobody, unless it is the first mention of an entity that has members.
            boolean group = phrase.isPronoun() && outcome.members().containsKey(mention);
            if (group) {
                certainties[mention] = outcome.decisions().get(mention).probability();
            }
            if (use != null || group || (!phrase.isPronoun() && phrase.subtype() != Subtype.CLAUSE)) {
                Object key = referent != null
                        ? referent
                        : use != null
                                ? Lexicon.key(use.spelling(parse))
                                : new Description(
                                        entityOf[mention] < 0 ? -1 - mention : entityOf[mention],
                                        phrase.wording().lemma(),
                                        phrase.subtype() == Subtype.COORDINATION);
                groups.computeIfAbsent(key, any -> new ArrayList<>(1)).add(mention);
            }
        }
        return groups.values();
    }

    /** Null for a date, and for a plural that something narrows down, as in "Danes under twenty". */
    private @Nullable NameUse capitals(CandidateMention phrase, int mention) {
        int head = phrase.head();
        if (phrase.kind() != CandidateMention.Kind.NAME || phrase.type() == EntityType.TIME || !things.isPart(head)) {
            return null;
        }
        Span span = phrase.span();
        Span name = things.nameIn(phrase, new BitSet());
        int end = name.end();
        boolean narrowed =
                end < span.end() && parse.feature(head, "Number").equals("Plur") && parse.tag(end) != Tag.PART;
        return narrowed || name.size() > LONGEST ? null : new NameUse(name, mention);
    }

    private Name proper(List<Integer> group, Naming naming) {
        // A headline's capitals stay in the headline.
        List<Integer> ordinary = group.stream()
                .filter(mention -> !SHOUTED.matcher(spelling(mention)).matches())
                .toList();
        List<Integer> shown = ordinary.isEmpty() ? group : ordinary;
        String usual = naming.referent(group.get(0)) == null
                ? ""
                : UsualName.of(shown, naming).name();
        int example = shown.stream()
                .filter(mention -> spelling(mention).endsWith(usual))
                .findFirst()
                .orElse(group.get(0));
        return new Name(names.size(), group, usual.isEmpty() ? spelling(example) : usual, example);
    }

    private static Stream<String> keys(String text) {
        return Arrays.stream(Lexicon.key(text).split(" ")).distinct();
    }

    private String spelling(int mention) {
        NameUse use = uses[mention];
        return use == null ? "" : use.spelling(parse);
    }

    public int size() {
        return names.size();
    }

    public Name get(int id) {
        return names.get(id);
    }

    /** The id of the name that a mention is; -1 for a pronoun or a clause. */
    public int of(int mention) {
        return nameOf[mention];
    }

    /** The probability that a mention is that name, and not another that is spelt alike. */
    public float certainty(int mention) {
        return certainties[mention];
    }

    /** The words of the proper name that a mention is: "Ana Duarte" in "former president Ana Duarte". */
    public Optional<Span> words(int mention) {
        return Optional.ofNullable(uses[mention]).map(NameUse::words);
    }

    /** Whether a word stands in two longer names, as "Ford" does in "Henry Ford" and "Ford Motor Company". */
    public boolean isShared(String word) {
        return holders.getOrDefault(Lexicon.key(word), 0) > 1;
    }

    /**
     * The one word by which the text itself shortens a name or, failing that, a person's family name; unless another name
     * shares it. Only a name of two words is sure to end in a family name: not "Mrs. Hale" or "Leonardo da Vinci".
     */
    public Optional<String> shortForm(Name name, boolean person) {
        List<String> parts = List.of(name.text().split(" "));
        boolean family =
                person && GIVEN_AND_FAMILY.matcher(name.text()).matches() && !words.isTitle(Lexicon.key(parts.get(0)));
        return Stream.concat(
                        name.mentions().stream()
                                .limit(LONGEST)
                                .map(this::spelling)
                                .filter(parts::contains),
                        family ? Stream.of(parts.get(1)) : Stream.empty())
                .findFirst()
                .filter(word -> parts.size() > 1 && !isShared(word));
    }
}
