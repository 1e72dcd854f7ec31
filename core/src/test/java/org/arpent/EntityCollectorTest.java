package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Set;
import org.arpent.document.KnownEntity;
import org.junit.jupiter.api.Test;

/** A collection's table with the real model, and the keys that it then gives. */
class EntityCollectorTest {
    private static final Resolver ENGLISH = Resolver.bundled("en");
    private static final List<String> NEWS = List.of(
            "Nordwind Energy (NWE) opened a plant in Bergen. John Smith runs it. Smith said that he was proud.",
            "Mary Smith sued Nordwind Energy ASA. Ms. Smith said that she had been misled.",
            "Shares in Nordwind fell. The Ministry said nothing on Monday.");

    private static List<CollectedEntity> collect(List<KnownEntity> earlier, List<String> texts) {
        EntityCollector collector = new EntityCollector(earlier);
        Resolver resolver = ENGLISH.withEntities(earlier);
        texts.forEach(text -> collector.add(resolver.resolve(text)));
        return collector.entities();
    }

    private static List<KnownEntity> table(List<KnownEntity> earlier, List<String> texts) {
        return collect(earlier, texts).stream().map(CollectedEntity::entity).toList();
    }

    /** The key of the entity of each mention that has these very words. */
    private static List<String> keys(List<KnownEntity> table, String text, String words) {
        return ENGLISH.withEntities(table).resolve(text).entities().stream()
                .flatMap(entity -> entity.mentions().stream()
                        .filter(mention -> mention.text().equals(words))
                        .map(any -> entity.key()))
                .toList();
    }

    @Test
    void listsNeitherAnOfficeNorASuffixAsAPerson() {
        List<String> texts = List.of(
                "John Major met the Defense Minister. He was appointed Vice President.",
                "Tom Rudolph Avery, Jr. (born Leslie Lynch Hale, Jr.) has died.");
        assertThat(table(List.of(), texts))
                .extracting(KnownEntity::name)
                .contains("John Major")
                .doesNotContain("Defense Minister", "Vice President", "Jr.");
    }

    @Test
    void listsAFirmOnceUnderAllItsNamesAndTwoSmithsTwice() {
        List<CollectedEntity> rows = collect(List.of(), NEWS);
        assertEquals(
                List.of("nordwind-energy 3", "john-smith 1", "mary-smith 1", "bergen 1"),
                rows.stream()
                        .map(row -> row.entity().key() + " " + row.documents())
                        .toList());
        assertEquals(
                Set.of("Nordwind", "Nordwind Energy ASA", "NWE"),
                Set.copyOf(rows.get(0).entity().aliases()));
        assertEquals(
                new KnownEntity("John Smith", List.of(), "person", "masculine", "john-smith"),
                rows.get(1).entity());
        assertEquals(3, rows.get(1).mentions());
    }

    @Test
    void aFamilyNameHasTheKeyOfWhomItsDocumentNames() {
        List<KnownEntity> table = table(List.of(), NEWS);
        assertEquals(List.of("john-smith"), keys(table, NEWS.get(0), "Smith"));
        assertEquals(List.of("mary-smith"), keys(table, NEWS.get(1), "Ms. Smith"));
        assertEquals(List.of(""), keys(table, "Dr. Smith resigned.", "Dr. Smith"));
        assertEquals(List.of(""), keys(table, "Peter Smith resigned. Smith gave no reason.", "Smith"));
    }

    @Test
    void aListedAliasIsNotAStrangers() {
        KnownEntity john = new KnownEntity("John Smith", List.of("Smith"), "person", "", "1");
        KnownEntity mary = new KnownEntity("Mary Smith", List.of("Smith"), "person", "", "2");
        assertEquals(List.of("1"), keys(List.of(john), "Smith gave no reason.", "Smith"));
        assertEquals(List.of(""), keys(List.of(john), "Peter Smith resigned. Smith gave no reason.", "Smith"));
        assertEquals(List.of(""), keys(List.of(john, mary), "Smith gave no reason.", "Smith"));
        assertEquals(List.of("2"), keys(List.of(john, mary), "Mary Smith resigned. Smith gave no reason.", "Smith"));
    }

    @Test
    void aFullNameOfTwoRowsMayBeEither() {
        List<KnownEntity> table = List.of(
                new KnownEntity("Tom Reed the elder", List.of("Tom Reed", "Old Tom"), "person", "", "1"),
                new KnownEntity("Tom Reed the younger", List.of("Tom Reed", "Tommy"), "person", "", "2"));
        String filler = "The rain went on, and the river rose. ".repeat(20);
        String text = "Old Tom came in. Then Tom Reed sat down. " + filler + "Tommy came in. Soon Tom Reed sang.";
        assertEquals(List.of("1", "2"), keys(table, text, "Tom Reed"));
    }

    @Test
    void aNameThatIsAlsoAnAuxiliaryIsFoundWhereItIsAName() {
        List<KnownEntity> table = List.of(
                new KnownEntity("Will", List.of(), "person", "masculine"),
                new KnownEntity("May", List.of(), "person", "feminine"));
        String text = "Will and May keep bees. Will sells the honey. May sang. Will they swarm? May I ask?";
        assertEquals(
                List.of("Will", "Will"),
                keys(table, text, "Will").stream().filter(key -> !key.isEmpty()).toList());
        assertEquals(
                List.of("May", "May"),
                keys(table, text, "May").stream().filter(key -> !key.isEmpty()).toList());
    }

    @Test
    void aMonthIsNotAListedPerson() {
        List<KnownEntity> table = List.of(new KnownEntity("May", List.of(), "person", "feminine"));
        assertEquals(List.of(""), keys(table, "The bees swarmed in May.", "May"));
    }

    @Test
    void keysAndCorrectionsStayWhenDocumentsAreAdded() {
        List<KnownEntity> earlier = List.of(
                new KnownEntity("Nordwind", List.of("the Windmill"), "organization", "", "c-17"),
                new KnownEntity("Oslo", List.of(), "place", "", "bergen"));
        List<KnownEntity> later = table(earlier, NEWS);
        assertEquals(
                List.of(
                        "c-17 Nordwind",
                        "john-smith John Smith",
                        "mary-smith Mary Smith",
                        "bergen-2 Bergen",
                        "bergen Oslo"),
                later.stream().map(entity -> entity.key() + " " + entity.name()).toList());
        assertEquals(
                Set.of("the Windmill", "Nordwind Energy", "Nordwind Energy ASA", "NWE"),
                Set.copyOf(later.get(0).aliases()));
        assertEquals(Set.copyOf(later), Set.copyOf(table(later, NEWS)));
    }

    @Test
    void aFrenchNameMayBeginWithACommonNoun() {
        EntityCollector collector = new EntityCollector();
        collector.add(Resolver.bundled("fr")
                .resolve("Elle a quitté la Banque de France pour la Côte d'Ivoire, dit la Cour."));
        assertEquals(
                Set.of("banque-de-france", "cote-divoire"),
                Set.copyOf(collector.entities().stream()
                        .map(row -> row.entity().key())
                        .toList()));
    }

    @Test
    void aSummaryStandsForItsDocument() {
        EntityCollector collector = new EntityCollector();
        NEWS.forEach(text -> collector.addSummary(EntityCollector.summary(ENGLISH.resolve(text))));
        assertEquals(collect(List.of(), NEWS), collector.entities());
        assertThrows(
                IllegalArgumentException.class, () -> collector.addSummary("{\"language\":\"en\",\"groups\":[[]]}"));
    }
}
