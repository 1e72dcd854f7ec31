package org.arpent.format.known;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.document.KnownEntity;
import org.arpent.format.source.Source;
import org.arpent.resolution.mention.EntityType;
import org.arpent.support.io.Excerpt;

/** Makes known entities of a table's rows, whether they were written as CSV or as JSON, and checks them. */
public final class EntityRows {
    /** A row as it is written. In the cast of several documents, {@code document} tells whose row it is. */
    record Row(int line, String document, String key, String name, List<String> aliases, String type, String gender) {}

    private static final Set<String> READ = Set.of("key", "id", "name", "aliases", "type", "gender", "document");

    /** What a cast, or the table of a collection, says of an entity besides. */
    private static final Set<String> COUNTS = Set.of(
            "documents",
            "mentions",
            "quotations",
            "first",
            "first_line",
            "first_words",
            "presence",
            "appears_with",
            "speaks_with");

    private static final Pattern JSON = Pattern.compile("\\s*(\\{|\\[\\s*([\\[\\]{\"]|\\z))");
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
    private static final int MOST_NAMED = 10;

    private final Source source;
    private final Map<String, KnownEntity> byKey = new LinkedHashMap<>();
    private final Map<List<String>, Integer> lines = new HashMap<>();
    private final Set<String> unread = new LinkedHashSet<>();
    private int unreadLine;
    private boolean oddTypeSeen;

    private EntityRows(Source source) {
        this.source = source;
    }

    public static List<KnownEntity> read(Source source) {
        EntityRows rows = new EntityRows(source);
        String text = source.rest();
        if (JSON.matcher(text).lookingAt()) {
            new EntityJson(source, rows).read(text);
        } else {
            new EntityCsv(source, rows).read(text);
        }
        if (!rows.unread.isEmpty()) {
            String names =
                    rows.unread.stream().limit(MOST_NAMED).map(Excerpt::of).collect(Collectors.joining(", "));
            source.warn(
                    rows.unreadLine,
                    "ignored " + names + (rows.unread.size() > MOST_NAMED ? " and more" : "")
                            + ", since only key, name, aliases, type and gender are read");
        }
        return List.copyOf(rows.byKey.values());
    }

    /** The field that a column or a JSON key stands for, or the empty string if it is not read. */
    String field(String heading, int line) {
        String field = clean(heading).toLowerCase(Locale.ROOT).replaceFirst("^alias$", "aliases");
        if (READ.contains(field)) {
            return field;
        }
        if (!COUNTS.contains(field.replace(' ', '_'))) {
            unreadLine = unread.isEmpty() ? line : unreadLine;
            unread.add(clean(heading));
        }
        return "";
    }

    /** The names in a cell of aliases. A bar that belongs to a name has a backslash before it. */
    static List<String> split(String aliases) {
        return Arrays.stream(BAR.split(aliases))
                .map(alias -> alias.replace("\\|", "|"))
                .toList();
    }

    void add(Row row) {
        String name = clean(row.name());
        if (name.isEmpty()) {
            throw source.error(row.line(), "this entity has no name");
        }
        String key = clean(row.key());
        KnownEntity entity = new KnownEntity(name, aliases(name, row.aliases().stream()), type(row), gender(row), key);
        Integer earlier = lines.putIfAbsent(List.of(row.document(), entity.key()), row.line());
        if (earlier != null) {
            throw source.error(
                    row.line(),
                    Excerpt.of(entity.key()) + " is also the " + (key.isEmpty() ? "name" : "key")
                            + " of the entity on line " + earlier + "; join the two, or give each a key of its own");
        }
        byKey.merge(entity.key(), entity, EntityRows::joined);
    }

    /** One entity in the casts of two documents. A type or a gender on which they differ is left to each text. */
    private static KnownEntity joined(KnownEntity one, KnownEntity other) {
        return new KnownEntity(
                one.name(),
                aliases(
                        one.name(),
                        Stream.of(one.aliases(), List.of(other.name()), other.aliases())
                                .flatMap(List::stream)),
                agreed(one.type(), other.type()),
                agreed(one.gender(), other.gender()),
                one.key());
    }

    private static String agreed(String one, String other) {
        return one.isEmpty() ? other : other.isEmpty() || one.equals(other) ? one : "";
    }

    private static List<String> aliases(String name, Stream<String> written) {
        return written.map(EntityRows::clean)
                .filter(alias -> !alias.isEmpty() && !alias.equals(name))
                .distinct()
                .toList();
    }

    /** Any type is allowed, but a slip in "person" would take a character out of the cast unnoticed. */
    private String type(Row row) {
        String type = keyword(row.type()).replaceFirst("^(character|personne|personnage)$", "person");
        if (!type.isEmpty() && EntityType.ofLabel(type) == EntityType.UNKNOWN && !oddTypeSeen) {
            oddTypeSeen = true;
            source.warn(
                    row.line(),
                    "the type " + Excerpt.of(type) + " is kept, but tells the model nothing; it knows person,"
                            + " organization, place, product, event, animal and the like");
        }
        return type;
    }

    private static String keyword(String cell) {
        return clean(Normalizer.normalize(cell, Normalizer.Form.NFKC))
                .toLowerCase(Locale.ROOT)
                .replaceFirst("\\.$", "");
    }

    private String gender(Row row) {
        return switch (keyword(row.gender())) {
            case "feminine", "female", "f", "féminin" -> "feminine";
            case "masculine", "male", "m", "masculin" -> "masculine";
            case "neuter", "n", "neutre" -> "neuter";
            case "", "unknown", "?", "-", "na", "n/a" -> "";
            default ->
                throw source.error(
                        row.line(),
                        "the gender of " + Excerpt.of(clean(row.name())) + " is " + Excerpt.of(clean(row.gender()))
                                + "; write feminine, masculine, neuter or nothing");
        };
    }

    /** On one line, with composed accents, single spaces, and none at the ends. */
    static String clean(String cell) {
        return SPACES.matcher(Normalizer.normalize(cell, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }
}
