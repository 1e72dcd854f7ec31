package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.arpent.document.InputException;
import org.arpent.document.KnownEntity;
import org.arpent.format.known.EntityRows;
import org.arpent.format.source.Source;
import org.arpent.resolution.name.AbsentNames;
import org.arpent.support.io.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * Reads the entities that you know of, for {@link org.arpent.Resolver#withEntities}. The table is CSV, as a spreadsheet
 * saves it, or JSON: a list of objects, or a cast. Only {@code name} is needed.
 *
 * <pre>{@code
 * key,name,aliases,type,gender
 * p17,Elizabeth Bennet,Lizzy|Eliza,person,feminine
 * c2,IBM,Big Blue,organization,
 * }</pre>
 */
public final class EntityTable {
    private static final int MOST_NAMED = 10;

    private EntityTable() {}

    /**
     * Reads a file in UTF-8, UTF-16 or Windows-1252. Its content tells CSV from JSON.
     *
     * @param file the table
     * @param warnings is told of a guessed encoding, and of columns that are not read
     * @return an entity for each row, in order
     * @throws InputException if the file cannot be read or is not valid
     */
    public static List<KnownEntity> read(Path file, Consumer<String> warnings) {
        return read(file, Limits.DEFAULT, warnings);
    }

    /**
     * Reads a file that may be larger than usual.
     *
     * @param file the table
     * @param limits of which {@link Limits#characters} bounds the table, if it is above the default
     * @param warnings is told of a guessed encoding, and of columns that are not read
     * @return an entity for each row, in order
     * @throws InputException if the file cannot be read or is not valid
     */
    public static List<KnownEntity> read(Path file, Limits limits, Consumer<String> warnings) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(
                    in, file.toString(), null, Math.max(limits.characters(), Limits.DEFAULT.characters()), warnings);
        } catch (IOException e) {
            throw InputException.of(file.toString(), e);
        }
    }

    /**
     * Reads a table of any length from a string. Messages call it {@code entities}.
     *
     * @param table CSV or JSON
     * @param warnings is told of columns that are not read
     * @return an entity for each row, in order
     * @throws InputException if the table is not valid
     */
    public static List<KnownEntity> parse(String table, Consumer<String> warnings) {
        try {
            return read(
                    new ByteArrayInputStream(table.getBytes(UTF_8)), "entities", UTF_8, Integer.MAX_VALUE, warnings);
        } catch (IOException e) {
            throw InputException.of("entities", e);
        }
    }

    /**
     * Words the warning for names that were never found, as after a slip in typing one.
     *
     * @param names what {@link org.arpent.Resolution#absentNames} gave for every document
     * @return a sentence that quotes the first ten and counts the rest; empty if there are none
     */
    public static Optional<String> absenceWarning(Collection<String> names) {
        if (names.isEmpty()) {
            return Optional.empty();
        }
        String count =
                names.size() == 1 ? "a listed name never occurs: " : names.size() + " listed names never occur: ";
        String more = names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "";
        return Optional.of(
                names.stream().limit(MOST_NAMED).map(Excerpt::of).collect(Collectors.joining(", ", count, more)));
    }

    /**
     * The same for many documents, at a cost for each that does not grow with the table.
     *
     * @param table the known entities
     * @param found all that {@link org.arpent.Resolution#foundNames} gave for the documents
     * @return a sentence on the table's other names; empty if there are none
     */
    public static Optional<String> absenceWarning(List<KnownEntity> table, Set<String> found) {
        return absenceWarning(new AbsentNames(table, found));
    }

    private static List<KnownEntity> read(
            InputStream in, String name, @Nullable Charset charset, int characters, Consumer<String> warnings)
            throws IOException {
        return EntityRows.read(new Source(in, name, charset, Limits.DEFAULT.withCharacters(characters)::get, warnings));
    }
}
