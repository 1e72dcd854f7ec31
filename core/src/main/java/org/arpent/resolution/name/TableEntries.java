package org.arpent.resolution.name;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.document.KnownEntity;
import org.arpent.language.Lexicon;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.name.CollectionNames.Counted;

/** Gives each row of a collection's table its name, aliases, type, gender and key. For one thread. */
final class TableEntries {
    private static final Pattern ACCENTS = Pattern.compile("(?<=\\p{IsLatin})\\p{M}+|[.'’]");
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    /** What a document counts for when the row's name is chosen, if the spelling is no abbreviation and has no legal form. */
    private static final int ONE_WORD = 20;

    private static final int SEVERAL_WORDS = 60;

    private final Set<String> keys = new HashSet<>();

    /** For each key, the last number that was put after it to tell a namesake. */
    private final Map<String, Integer> numbers = new HashMap<>();

    private TableEntries() {}

    /** In the order of their documents, then of their mentions, then of their names. */
    static List<Counted> of(Collection<TableRow> rows) {
        TableEntries table = new TableEntries();
        List<Counted> listed = new ArrayList<>();
        List<Counted> found = new ArrayList<>();
        for (TableRow row : rows) {
            Tally tally =
                    Tally.sum(row.uses.stream().map(CollectedName.Use::tally).toList());
            List<String> spellings = spellings(row, tally);
            if (row.known != null) {
                table.keys.add(row.known.key());
                listed.add(new Counted(withAliases(row.known, spellings), tally.documents(), tally.mentions()));
            } else if (!spellings.isEmpty()) {
                found.add(new Counted(entity(spellings, tally), tally.documents(), tally.mentions()));
            }
        }
        Comparator<Counted> order = Comparator.comparingInt((Counted row) -> -row.documents())
                .thenComparingLong(row -> -row.mentions())
                .thenComparing(row -> row.entity().name());
        found.sort(order);
        found.forEach(row -> listed.add(new Counted(table.withKey(row.entity()), row.documents(), row.mentions())));
        listed.sort(order);
        return listed;
    }

    /**
     * The best name first: that of most documents, but rather one of several words, and no abbreviation or legal form. Of a person who has a
     * full name, only the full names, without titles: as an alias, "Smith" would be theirs in every document.
     */
    private static List<String> spellings(TableRow row, Tally tally) {
        Map<String, Long> votes = new HashMap<>();
        boolean person = tally.type() == EntityType.PERSON;
        boolean full = person && row.names.stream().anyMatch(CollectedName::isFull);
        for (CollectedName.Use use : row.uses) {
            NameWords words = use.fullest().words;
            String spelling = full ? withoutTitles(use.spelling(), words) : use.spelling();
            if (!spelling.isEmpty() && (!full || spelling.contains(" "))) {
                boolean lesser = spelling.equals(spelling.toUpperCase(Locale.ROOT))
                        || ThingName.of(spelling, words).company();
                long weight = lesser ? 1 : spelling.contains(" ") ? SEVERAL_WORDS : ONE_WORD;
                votes.merge(spelling, weight * use.tally().documents(), Long::sum);
            }
        }
        Set<String> seen = new HashSet<>();
        return votes.keySet().stream()
                .sorted(Comparator.comparingLong((String spelling) -> -votes.getOrDefault(spelling, 0L))
                        .thenComparingInt(spelling -> full ? spelling.length() : -spelling.length())
                        .thenComparing(Comparator.naturalOrder()))
                .filter(spelling -> seen.add(Lexicon.key(spelling)))
                .toList();
    }

    private static String withoutTitles(String name, NameWords words) {
        int space = name.indexOf(' ');
        return space > 0 && words.isTitle(Lexicon.key(name.substring(0, space)))
                ? withoutTitles(name.substring(space + 1), words)
                : name;
    }

    /** A listed type or gender binds every document, so one on which they differ is left open. */
    private static KnownEntity entity(List<String> spellings, Tally tally) {
        return new KnownEntity(
                spellings.get(0),
                spellings.subList(1, spellings.size()),
                tally.hasSureType() ? tally.type().label() : "",
                tally.type() == EntityType.PERSON ? tally.gender() : "");
    }

    private static KnownEntity withAliases(KnownEntity entity, List<String> more) {
        List<String> aliases = Stream.concat(
                        entity.aliases().stream(), more.stream().filter(alias -> !alias.equals(entity.name())))
                .distinct()
                .toList();
        return new KnownEntity(entity.name(), aliases, entity.type(), entity.gender(), entity.key());
    }

    /** "Zoé Brandt" gets {@code zoe-brandt}, or {@code zoe-brandt-2} if that is taken. */
    private KnownEntity withKey(KnownEntity entity) {
        String plain = ACCENTS.matcher(Normalizer.normalize(entity.name(), Normalizer.Form.NFKD))
                .replaceAll("");
        String words = NOT_LETTERS
                .matcher(plain.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip();
        String stem = Normalizer.normalize(words.replace(' ', '-'), Normalizer.Form.NFC);
        String key = stem;
        while (key.isEmpty() || !keys.add(key)) {
            key = stem + "-" + numbers.merge(stem, 2, (last, first) -> last + 1);
        }
        return entity.withKey(key);
    }
}
