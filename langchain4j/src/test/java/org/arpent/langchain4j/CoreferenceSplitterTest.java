package org.arpent.langchain4j;

import static dev.langchain4j.store.embedding.filter.MetadataFilterBuilder.metadataKey;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentSplitter;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.document.splitter.DocumentSplitters;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.output.Response;
import dev.langchain4j.store.embedding.EmbeddingMatch;
import dev.langchain4j.store.embedding.EmbeddingSearchRequest;
import dev.langchain4j.store.embedding.EmbeddingStoreIngestor;
import dev.langchain4j.store.embedding.inmemory.InMemoryEmbeddingStore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.arpent.Resolver;
import org.arpent.cli.Main;
import org.arpent.document.KnownEntity;
import org.arpent.format.Format;
import org.arpent.rewrite.Chunker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The splitter inside the real LangChain4j, and beside the command line. */
class CoreferenceSplitterTest {
    private static final String NADIA = "Nadia sold her kayak. She bought a canoe and took it to her lake.";
    private static final String OMAR = "Omar sold his bicycle. He bought a scooter.";
    private static final Resolver RESOLVER = Resolver.automatic();
    private static final CoreferenceSplitter SPLITTER = CoreferenceSplitter.of(RESOLVER, Chunker.DEFAULT.withSize(43));

    /** Counts a few words. The last number keeps a text that has none of them from being the zero vector. */
    private static final class WordCounts implements EmbeddingModel {
        private static final List<String> WORDS = List.of("nadia", "omar", "sold", "bought");

        @Override
        public Response<List<Embedding>> embedAll(List<TextSegment> segments) {
            return Response.from(segments.stream().map(WordCounts::count).toList());
        }

        private static Embedding count(TextSegment segment) {
            float[] counts = new float[WORDS.size() + 1];
            for (String word : segment.text().toLowerCase(Locale.ROOT).split("\\W+")) {
                if (WORDS.contains(word)) {
                    counts[WORDS.indexOf(word)]++;
                }
            }
            counts[WORDS.size()] = 0.1f;
            return Embedding.from(counts);
        }

        @Override
        public Response<Embedding> embed(String text) {
            return Response.from(count(TextSegment.from(text)));
        }
    }

    @Test
    void letsASearchFindTheSegmentThatHadOnlyAPronoun() {
        // The two purchases cannot be told apart once LangChain4j's own splitter has parted them from the names.
        List<EmbeddingMatch<TextSegment>> plain = search(ingest(DocumentSplitters.recursive(42, 0)), "Nadia bought");
        assertThat(plain).allMatch(match -> match.score() < 0.9);

        EmbeddingMatch<TextSegment> best =
                search(ingest(SPLITTER), "Nadia bought").get(0);
        assertThat(best.score()).isGreaterThan(0.99);
        assertThat(best.embedded().text()).isEqualTo("Nadia\n\nShe bought a canoe and took it to her lake.");
        assertThat(best.embedded().metadata().toMap())
                .hasSize(9)
                .containsAllEntriesOf(Map.of(
                        "source", "boats",
                        "year", 1999,
                        "index", "1",
                        "arpent_start", 22,
                        "arpent_end", 65,
                        "arpent_original", "She bought a canoe and took it to her lake.",
                        "arpent_context", "Nadia",
                        "arpent_headings", "[]"));
    }

    @Test
    void letsAStoreFilterByEntityAfterBeingSaved() {
        InMemoryEmbeddingStore<TextSegment> store =
                InMemoryEmbeddingStore.fromJson(ingest(SPLITTER).serializeToJson());
        EmbeddingSearchRequest request = EmbeddingSearchRequest.builder()
                .queryEmbedding(new WordCounts().embed("bought").content())
                .filter(metadataKey(CoreferenceSplitter.ENTITIES).containsString("\"Nadia\""))
                .maxResults(10)
                .build();
        assertThat(store.search(request).matches())
                .map(match -> match.embedded().metadata().getInteger(CoreferenceSplitter.START))
                .containsExactly(22, 0);
    }

    static Stream<Arguments> texts() {
        return Stream.of(
                Arguments.of(Format.TEXT, "🦊 Rain fell.\r\n\r\n" + NADIA + " " + OMAR),
                Arguments.of(Format.TEXT, "Zoé a vendu son kayak. Elle ne le regrette pas, et son frère non plus."),
                Arguments.of(
                        Format.MARKDOWN,
                        "# Boats\n\n**Nadia** sold `her` kayak.\n\nShe bought a canoe and a \"tent\"."),
                Arguments.of(
                        Format.HTML,
                        "<h1>Boats</h1><p><b>Nadia</b> sold her kayak.</p><p>She bought a canoe and a tent.</p>"),
                Arguments.of(Format.TRANSCRIPT, "Ana: I sold my kayak to Omar last week.\n\nBen: Did he pay you?\n"));
    }

    @ParameterizedTest
    @MethodSource("texts")
    void givesWhatTheCommandLineGives(Format format, String text, @TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("text"), text).toString();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        String[] command = {"chunk", file, "--size", "50", "--overlap", "25", "--speakers", "--from", format.name()};
        assertThat(Main.run(out, System.err, command)).isZero();
        List<String> lines = out.toString(UTF_8).lines().toList();

        List<TextSegment> segments = CoreferenceSplitter.of(
                        RESOLVER, Chunker.DEFAULT.withSize(50, 25).withSpeakers(true))
                .withFormat(format)
                .split(Document.from(text));

        assertThat(segments).hasSizeGreaterThan(1).hasSameSizeAs(lines);
        for (int i = 0; i < lines.size(); i++) {
            Metadata metadata = segments.get(i).metadata();
            int start = metadata.getInteger(CoreferenceSplitter.START);
            int end = metadata.getInteger(CoreferenceSplitter.END);
            assertThat(JSON.std.mapFrom(lines.get(i)))
                    .containsEntry("text", segments.get(i).text())
                    .containsEntry("start", start)
                    .containsEntry("end", end)
                    .containsEntry("original", metadata.getString(CoreferenceSplitter.ORIGINAL))
                    .containsEntry(
                            "original",
                            text.substring(text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end)))
                    .containsEntry("entities", JSON.std.listFrom(metadata.getString(CoreferenceSplitter.ENTITIES)));
        }
    }

    @Test
    void keepsTheDocumentsOwnMetadataAndLeavesItUnchanged() {
        Map<String, Object> own = Map.of("index", "news", "start", "Monday", "entities", "ACME");
        Document document = Document.from(NADIA, Metadata.from(own));
        assertThat(SPLITTER.split(document))
                .hasSize(2)
                .allSatisfy(segment -> assertThat(segment.metadata().toMap()).containsAllEntriesOf(own));
        assertThat(document.metadata().toMap()).isEqualTo(own);
    }

    @Test
    void takesTheTitleFromTheMetadataAndTheKeysFromTheResolver() {
        Resolver keyed = RESOLVER.withEntities(List.of(KnownEntity.of("Nadia").withKey("p7")));
        TextSegment last = CoreferenceSplitter.of(keyed, Chunker.DEFAULT.withSize(43))
                .split(Document.from(NADIA, Metadata.from("title", "Boats")))
                .get(1);
        assertThat(last.text()).startsWith("Boats\nNadia\n\nShe bought");
        assertThat(last.metadata().getString(CoreferenceSplitter.ENTITIES)).contains("\"key\":\"p7\"");
    }

    @Test
    void handsOnWarnings() {
        Document french = Document.from(
                "Elle a vendu son bateau et elle ne le regrette pas, mais il est dans le port de la ville.");
        assertThat(CoreferenceSplitter.of(Resolver.bundled("en"), Chunker.DEFAULT)
                        .split(french))
                .singleElement()
                .satisfies(segment -> assertThat(segment.metadata().getString(CoreferenceSplitter.WARNINGS))
                        .startsWith("[\"")
                        .contains("French"));
    }

    @Test
    void makesNoSegmentOfControlCodesAlone() {
        CoreferenceSplitter small = CoreferenceSplitter.of(RESOLVER, Chunker.DEFAULT.withSize(10));
        assertThat(small.split(Document.from("\1".repeat(8) + "\n\nRain fell. Snow came.")))
                .map(segment -> segment.metadata().getString("index") + " " + segment.text())
                .containsExactly("0 Rain fell.", "1 Snow came.");
    }

    @Test
    void refusesAFormatOfCorpora() {
        assertThatIllegalArgumentException().isThrownBy(() -> SPLITTER.withFormat(Format.CONLLU));
    }

    private static InMemoryEmbeddingStore<TextSegment> ingest(DocumentSplitter splitter) {
        InMemoryEmbeddingStore<TextSegment> store = new InMemoryEmbeddingStore<>();
        EmbeddingStoreIngestor.builder()
                .documentSplitter(splitter)
                .embeddingModel(new WordCounts())
                .embeddingStore(store)
                .build()
                .ingest(
                        Document.from(NADIA, Metadata.from(Map.of("source", "boats", "year", 1999))),
                        Document.from(OMAR));
        return store;
    }

    private static List<EmbeddingMatch<TextSegment>> search(InMemoryEmbeddingStore<TextSegment> store, String query) {
        return store.search(EmbeddingSearchRequest.builder()
                        .queryEmbedding(new WordCounts().embed(query).content())
                        .build())
                .matches();
    }
}
