package org.arpent.resolution.name;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The grouping across documents, without a model. */
class CollectionNamesTest {
    private static final Map<Character, String> TYPES =
            Map.of('o', "organization", 'l', "place", 't', "object", 'p', "person", 'm', "person", 'f', "person");

    /**
     * Semicolons part documents, each of which names one entity: a letter for its type or gender, then its names, parted by
     * slashes. A row is shown as its names and its count of documents.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            o Kestrel; o Kestrel SAS; o Kestrel Industrie             | Kestrel Industrie/Kestrel/Kestrel SAS 3
            o Kestrel; o Kestrel; o Kestrel; o Kestrel Foundation     | Kestrel 3; Kestrel Foundation 1
            o Kestrel Bank/Kestrel; o Kestrel Motors/Kestrel          | Kestrel Bank/Kestrel 1; Kestrel Motors/Kestrel 1
            l Bergen; o Bergen Energy                                 | Bergen 1; Bergen Energy 1
            o Kestrel; t Kestrel X9; t X9                             | Kestrel X9/X9 2; Kestrel 1
            o World Tea Council; o WTC                                | World Tea Council/WTC 2
            o World Tea Council; o Welsh Tennis Club; o WTC           | WTC 1; Welsh Tennis Club 1; World Tea Council 1
            o Tea Labour Union/TLU; o Tea Labor Union/TLU             | Tea Labour Union/Tea Labor Union/TLU 2
            l New Holt/NH; o NH Post Office; o New Holt Post Office   | New Holt Post Office/NH Post Office 2; New Holt/NH 1
            p Kestrel; o Kestrel Motors                               | Kestrel Motors/Kestrel 2
            m Mr. Kestrel; o Kestrel Motors                           | Kestrel Motors 1; Mr. Kestrel 1
            m Dr. John Smith/Smith; m John A. Smith; m Mr. Smith      | John Smith/John A. Smith 3
            m John Smith; m Peter Smith; m Mr. Smith                  | John Smith 1; Peter Smith 1
            m John Smith; f Mrs. Smith                                | John Smith 1; Mrs. Smith 1
            m John Smith; m John Smith Jr.                            | John Smith 1; John Smith Jr. 1
            m John A. Smith; m John B. Smith; m John Smith            | John A. Smith 1; John B. Smith 1; John Smith 1
            m William Holt; m Bill Holt; m Prince William             | Bill Holt/William Holt 2; Prince William 1
            """)
    void groupsNamesInAnyOrder(String documents, String expected) {
        List<String> each = new ArrayList<>(List.of(documents.split("; ")));
        assertEquals(expected, table(each));
        Collections.reverse(each);
        assertEquals(expected, table(each));
    }

    private static String table(List<String> documents) {
        CollectionNames names = new CollectionNames(List.of());
        for (String document : documents) {
            Map<String, Integer> mentions = new LinkedHashMap<>();
            Stream.of(document.substring(2).split("/")).forEach(name -> mentions.put(name, 1));
            char kind = document.charAt(0);
            String gender = kind == 'm' ? "masculine" : kind == 'f' ? "feminine" : "";
            names.add(new DocumentNames(
                    "en", List.of(new DocumentNames.Group("", TYPES.get(kind), gender, false, mentions))));
        }
        return names.table().stream()
                .map(row -> String.join("/", KnownNames.namesOf(row.entity())) + " " + row.documents())
                .collect(Collectors.joining("; "));
    }
}
