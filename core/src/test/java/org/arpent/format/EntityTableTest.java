package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.arpent.document.InputException;
import org.arpent.document.KnownEntity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntityTableTest {
    private static final String CLEAN = """
            name,aliases,type,gender
            Zoé Brandt,Zoé|Miss Brandt,person,feminine
            "Hale, Inc.",,organization,
            """;
    private static final List<KnownEntity> ENTITIES = List.of(
            new KnownEntity("Zoé Brandt", List.of("Zoé", "Miss Brandt"), "person", "feminine"),
            new KnownEntity("Hale, Inc.", List.of(), "organization", ""));

    private final List<String> warnings = new ArrayList<>();

    private List<KnownEntity> parse(String table) {
        return EntityTable.parse(table, warnings::add);
    }

    private void assertRefused(String table, int line, String cause) {
        InputException failure = assertThrows(InputException.class, () -> parse(table));
        assertEquals(line, failure.line(), failure.getMessage());
        assertTrue(failure.reason().contains(cause), failure.getMessage());
    }

    @Test
    void aTableIsReadAsSpreadsheetsAndPeopleWriteIt() {
        for (String table : List.of(
                CLEAN,
                "\ufeff" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r').strip(),
                CLEAN.replace("é", "e\u0301").replace("Miss B", "Miss\u00a0B"),
                "sep=;\nName;ALIASES;Type;Gender;;\n;;;;;\nZoé Brandt; Zoé | Miss Brandt |;Person;F;;\nHale, Inc.;;organization\n\n",
                "My cast\n\ngender\ttype\tname\talias\nfemale\tperson\tZoé Brandt\t\"Zoé|Miss\nBrandt\"\n\torganization\tHale, Inc.\t\n",
                ",name,alias,alias,type,gender\n0,Zoé Brandt,Zoé,Miss Brandt,person,feminine\n1, \"Hale, Inc.\",,,organization,\n",
                "name,aliases,type,gender,mentions\nZoé Brandt,Zoé|Zoé Brandt|Miss Brandt,person,feminine,3\n\"Hale, Inc.\",,organization,,2\n,,,,5\n")) {
            assertEquals(ENTITIES, parse(table), table);
        }
        assertEquals(List.of(), warnings);
    }

    @Test
    void aFileMayBeInAnyUsualEncoding(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("cast.csv");
        for (byte[] bytes : List.of(
                CLEAN.getBytes(UTF_8),
                ("\ufeff" + CLEAN).getBytes(UTF_16LE),
                CLEAN.getBytes(Charset.forName("windows-1252")))) {
            assertEquals(ENTITIES, EntityTable.read(Files.write(file, bytes), warnings::add));
        }
    }

    @Test
    void jsonMayBeAListOrLinesOrACast() {
        String zoe =
                "{\"name\": \"Zoé Brandt\", \"aliases\": [\"Zoé\", \"Miss Brandt\"], \"type\": \"person\", \"gender\": \"feminine\"}";
        String hale =
                "{\"Name\": \"Hale, Inc.\", \"aliases\": null, \"type\": \"organization\", \"first\": {\"line\": 1}}";
        for (String table : List.of(
                "[" + zoe + ",\n" + hale + "]",
                zoe + "\n" + hale,
                "{\"entities\": [" + zoe + "," + hale + "]}",
                "{\"id\": \"a\", \"characters\": [" + zoe + "], \"ties\": []}\n{\"characters\": [" + hale + "," + zoe
                        + "]}")) {
            assertEquals(ENTITIES, parse(table), table);
        }
        assertEquals(
                List.of(KnownEntity.of("Ada"), KnownEntity.of("Bo", "B", "Bob")),
                parse("[\"Ada\", {\"name\": \"Bo\", \"aliases\": \"B|Bob\"}]"));
        assertEquals(List.of(), warnings);
    }

    @Test
    void theGuardAgainstFormulasIsUndoneAndOtherApostrophesStay() {
        assertEquals(
                List.of(KnownEntity.of("=Ada", "@ada", "A|B"), KnownEntity.of("'Arry")),
                parse("name,aliases\n'=Ada,'@ada|A\\|B\n'Arry,\n"));
    }

    @Test
    void anAliasMayStandOnTwoRowsAndANameInTwoDocuments() {
        assertEquals(
                List.of(KnownEntity.of("Ada", "Miss Hale", "Addy"), KnownEntity.of("Eve", "Miss Hale")),
                parse("name,aliases,gender,document\nAda,Miss Hale,f,1\nEve,Miss Hale,,1\nAda,Addy,m,2\n"));
    }

    @Test
    void aKeyTellsNamesakesApartAndIsOtherwiseTheName() {
        List<KnownEntity> smiths = List.of(
                KnownEntity.of("Jo Smith").withKey("7"),
                KnownEntity.of("Jo Smith").withKey("8"),
                KnownEntity.of("Bo"));
        for (String table : List.of(
                "Key,name,documents\n7,Jo Smith,1\n8,Jo Smith,2\n,Bo,1\n",
                "name;ID\nJo Smith;7\nJo Smith;8\nBo\n",
                "id,key,name\n1,7,Jo Smith\n2,8,Jo Smith\n,,Bo\n",
                "[{\"id\": 7, \"name\": \"Jo Smith\"}, {\"key\": \"8\", \"name\": \"Jo Smith\"}, \"Bo\"]")) {
            assertEquals(smiths, parse(table), table);
        }
        assertEquals(
                "Bo",
                parse("{\"characters\": [{\"id\": 1, \"name\": \"Bo\"}]}")
                        .get(0)
                        .key());
        assertEquals(List.of(), warnings);
        assertRefused("key,name\n7,Ada\n7,Bo\n", 3, "'7' is also the key of the entity on line 2");
    }

    @Test
    void columnsThatAreNotReadAreNamedOnce() {
        assertEquals(List.of(KnownEntity.of("Ada")), parse("name,nicknames,quotations,age\nAda,Addy,3,20\n"));
        assertEquals(
                List.of(
                        "entities:1: ignored 'nicknames', 'age', since only key, name, aliases, type and gender are read"),
                warnings);
    }

    @Test
    void theFirstTypeThatNoModelKnowsIsPointedOut() {
        List<KnownEntity> entities = parse("name,type\nAda,Person.\nBo,character\nCy,persn\nDi,brand\n");
        assertEquals(
                List.of("person", "person", "persn", "brand"),
                entities.stream().map(KnownEntity::type).toList());
        assertEquals(1, warnings.size());
        assertTrue(warnings.get(0).startsWith("entities:4: the type 'persn' is kept"), warnings.get(0));
    }

    @Test
    void theWarningOfAbsentNamesStaysShort() {
        assertEquals(Optional.empty(), EntityTable.absenceWarning(List.of()));
        assertEquals(Optional.of("a listed name never occurs: 'Ada'"), EntityTable.absenceWarning(List.of("Ada")));
        assertEquals(
                Optional.of("5000 listed names never occur: " + "'A', ".repeat(9) + "'A' and 4990 more"),
                EntityTable.absenceWarning(Collections.nCopies(5000, "A")));
    }

    @Test
    void aBadTableIsRefusedWithItsLineAndCause() {
        assertRefused("", 1, "the table is empty");
        assertRefused("Ada,Addy\n", 1, "no column is named 'name' in a table that begins 'Ada,Addy'");
        assertRefused("name,gender\n\"A\nda\",f\n\nBo,boy\n", 5, "the gender of 'Bo' is 'boy'");
        assertRefused("name\r\nAda\r\nBo\r\n Ada\r\n", 4, "'Ada' is also the name of the entity on line 2");
        assertRefused("name,aliases\n,Addy\n", 2, "has no name");
        assertRefused("name,aliases\nAda,Addy,Adele\n", 2, "'Adele' stands in column 3");
        assertRefused("name,type,Type\n", 1, "two columns are named 'type'");
        assertRefused("name,type\nAda,\n\"Bo,person\n", 3, "never closed");
        assertRefused("[{\"name\": \"Ada\"},\n{\"nom\": \"Bo\"}]", 2, "has no name");
        assertRefused("[\n{\"name\": [\"Ada\"]}]", 2, "expected a string in \"name\"");
        assertRefused("[\"Ada\",\n3]", 2, "expected an entity");
        assertRefused("[{\"name\": \"Ada\"},\n{\"name\": ", 2, "not valid JSON");
        assertRefused("{\"text\": \"She left.\", \"entities\": [{\"name\": \"She\"}]}", 1, "a resolved document");
    }
}
