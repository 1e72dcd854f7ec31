package org.arpent.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.launcher.JavaModuleOptions;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.arpent.Resolver;
import org.arpent.document.KnownEntity;
import org.arpent.format.Corpus;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds Spark's rows against the JSON of the command line's own reader and writer. */
class SparkTest {
    private static final String TEXTS = """
            {"id": "a", "text": "Lea waved 🦊. She left."}
            {"id": "b", "text": "Zoé a vendu son kayak. Elle ne le regrette pas, et son frère non plus."}
            {"id": "c", "text": ""}
            """;
    private static final String DIALOGUE = """
            {"id": "d", "turns": [{"speaker": "Ana", "text": "I called you."}, {"speaker": "Ben", "text": "I missed you."}]}
            """;

    /** A list that the JSON leaves out is an empty array in Spark. */
    private static final String WITH_EMPTY_LISTS = """
            transform(entities, e -> struct(e.id, e.name, e.type, e.mentions,
                    coalesce(e.aliases, array()) AS aliases, coalesce(e.members, array()) AS members, e.key))""";

    /** A call of one of our functions, as a plan shows it. */
    private static final Pattern CALL = Pattern.compile("(?i)\\b(resolve|chunk|applyfunctionexpression)\\(");

    @TempDir
    static Path folder;

    private static SparkSession spark;
    private static Path corpus;
    private static List<Row> expected;

    @BeforeAll
    static void start() throws IOException {
        spark = SparkSession.builder()
                .master("local[2]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                // The strictest grammar, under which a schema that is parsed from text could not have an "end".
                .config("spark.sql.ansi.enabled", true)
                .config("spark.sql.ansi.enforceReservedKeywords", true)
                .config("spark.sql.catalog.arpent", Catalog.class.getName())
                .getOrCreate();
        corpus = Files.writeString(folder.resolve("corpus.jsonl"), TEXTS + "\n{\"id\": \"cut\", \"te\n" + DIALOGUE);
        StringWriter json = new StringWriter();
        CorpusWriter writer = new CorpusWriter(Format.JSON, json, warning -> {});
        for (Entry entry : Corpus.of(Files.writeString(folder.resolve("good.jsonl"), TEXTS + DIALOGUE))
                .entries()) {
            writer.write(Resolver.automatic().resolve(entry.document()));
        }
        expected = spark.read()
                .schema(ResultRows.SCHEMA.add("id", "string").add("text", "string"))
                .json(spark.createDataset(json.toString().lines().toList(), Encoders.STRING()))
                .selectExpr("id", "text", "language", WITH_EMPTY_LISTS)
                .collectAsList();
        assertThat(expected.get(0).json()).contains("\"start\":13,\"end\":16,\"text\":\"She\"");
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    @Test
    void resolvesAColumnInJavaAndInSql() {
        Dataset<Row> texts = texts();
        assertResults(texts.withColumn(JobCommand.RESULT, Coreference.resolve(col("text"))), 3, "null");
        assertResults(texts.selectExpr("*", "arpent.resolve(text) AS coreference"), 3, "null");
    }

    @Test
    void chunksAColumnInJavaAndInSql() {
        Dataset<Row> texts = spark.sql("SELECT * FROM VALUES ('Rain fell. Snow came.'), (NULL) AS t(text)");
        for (Dataset<Row> result : List.of(
                texts.select(Coreference.chunk(col("text"), 12, 0, "en").as("result")),
                texts.selectExpr("arpent.chunk(text, 12) AS result"))) {
            List<Row> rows = result.select("result.chunks.text", "result.error").collectAsList();
            assertThat(rows.get(0).<String>getList(0)).containsExactly("Rain fell.", "Snow came.");
            assertThat(rows.get(1).getString(1)).isEqualTo("the text is null");
        }
    }

    @Test
    void callsAFunctionOnceHoweverItsResultIsFilteredOrExploded() {
        for (Column call : List.of(
                Coreference.resolve(col("text")),
                Coreference.chunk(col("text")),
                expr("arpent.resolve(text)"),
                expr("arpent.chunk(text)"))) {
            Dataset<Row> results = texts().select(call.as("result"));
            Dataset<Row> query = results.where("result.error IS NULL")
                    .selectExpr("result.warnings AS list", "result")
                    .selectExpr("explode(list)", "result.error");
            String plan = query.queryExecution().optimizedPlan().toString();
            assertThat(CALL.matcher(plan).results()).as(plan).hasSize(1);
        }
    }

    @Test
    void takesTheOptionsOfChunkAsAStruct() {
        Dataset<Row> texts = spark.sql("SELECT 'Lea Voss waved at us. She left.' AS text, 'Diary' AS title");
        String options =
                "struct(9 AS size, 'cl100k_base' AS tokenizer, title, 0.2 AS threshold, false AS rewrite, NULL AS overlap)";
        Row pieces = texts.select(
                        Coreference.chunk(col("text"), expr(options), "", List.of())
                                .as("a"),
                        expr("arpent.chunk(text, " + options + ", 'en')").as("b"))
                .selectExpr("array(element_at(a.chunks, -1).text, element_at(b.chunks, -1).text)")
                .first();
        assertThat(pieces.<String>getList(0)).containsOnly("Diary\nLea Voss\n\nShe left.");
        assertThatThrownBy(() -> texts.selectExpr("arpent.chunk(text, struct(6 AS sise))"))
                .hasMessageContaining("no option 'sise'");
    }

    @Test
    void makesOneTableOfAllRowsInJavaAndInSql() {
        Dataset<Row> texts = spark.sql(
                        "SELECT * FROM VALUES ('Lea Voss waved.'), ('Dr. Lea Voss sang.'), (NULL) AS t(text)")
                .repartition(2);
        assertThat(Coreference.entities(
                        texts, col("text"), "", List.of(KnownEntity.of("Bo").withKey("7"))))
                .map(row -> row.entity().key() + " " + row.documents())
                .containsExactly("lea-voss 2", "7 0");
        Row table = texts.selectExpr("arpent.entities(text) AS found")
                .selectExpr("found.failed", "to_json(found.entities) AS known")
                .selectExpr("failed", "known", "arpent.resolve('Lea Voss left.', NULL, known).entities[0].key")
                .first();
        assertThat(table.getLong(0)).isEqualTo(1);
        assertThat(table.getString(1)).contains("\"documents\":2");
        assertThat(table.getString(2)).isEqualTo("lea-voss");
    }

    @Test
    void bindsAColumnToKnownEntitiesInJavaAndInSql() {
        Dataset<Row> texts = spark.sql("SELECT 'Lea waved. She left.' AS text, 'name,aliases\\nLea Roth,Lea' AS known");
        List<KnownEntity> known = List.of(KnownEntity.of("Lea Roth", "Lea"));
        Row names = texts.select(
                        Coreference.resolve(col("text"), "en", known).as("a"),
                        expr("arpent.resolve(text, NULL, known)").as("b"),
                        Coreference.chunk(col("text"), 100, 0, "", known).as("c"),
                        expr("arpent.chunk(text, 100, 0, 'en', known)").as("d"),
                        expr("arpent.resolve(text)").as("e"))
                .selectExpr("array(a.entities[0].name, b.entities[0].name, c.chunks[0].entities[0].name,"
                        + " d.chunks[0].entities[0].name, e.entities[0].name)")
                .first();
        assertThat(names.<String>getList(0)).containsExactly("Lea Roth", "Lea Roth", "Lea Roth", "Lea Roth", "Lea");
    }

    @Test
    void warnsOnceOfTheListedNamesThatNoTaskFound() throws IOException {
        Path table = Files.writeString(folder.resolve("known.csv"), "name;aliases\nLea Roth;Lea\nZoé;Zaza\n");
        String output = folder.resolve("from-known").toString();
        assertThat(job(0, corpus.toString(), output, "--entities", table.toString(), "--partitions", "3"))
                .containsOnlyOnce("never occur")
                .contains("'Zaza'")
                .doesNotContain("'Lea'", "'Zoé'");
        assertThat(spark.read()
                        .parquet(output)
                        .where("id = 'a'")
                        .selectExpr("coreference.entities[0].name")
                        .first()
                        .getString(0))
                .isEqualTo("Lea Roth");
    }

    @Test
    void cutsAMentionOutOfItsTextUnderReservedKeywords() {
        Dataset<Row> mentions = spark.sql("""
                SELECT substring(source, `start` + 1, `end` - `start`)
                FROM (SELECT source, inline(arpent.resolve(source).entities[0].mentions)
                      FROM VALUES ('Lea waved 🦊. She left.') AS t(source))""");
        assertThat(mentions.as(Encoders.STRING()).collectAsList()).containsExactly("Lea", "She");
    }

    @Test
    void loadsAModelFileOnce() throws IOException {
        Path model = save("once.arpent");
        String query = "SELECT arpent.resolve('Lea waved.', '" + model + "').entities[0].name";
        assertThat(spark.sql(query).first().getString(0)).isEqualTo("Lea");
        Files.delete(model);
        assertThat(spark.sql(query).first().getString(0)).isEqualTo("Lea");
    }

    @Test
    void runsAJobOnJsonLinesPastABadOne() {
        String output = folder.resolve("from-json").toString();
        assertThat(job(0, corpus.toString(), output)).contains("5 documents, 1 with an error");
        assertResults(spark.read().parquet(output), 4, "not valid JSON");
        assertThat(job(1, corpus.toString(), output)).contains("already exists");
    }

    @Test
    void keepsTheIdOfALineThatIsNoDocument() throws IOException {
        Path input = Files.writeString(folder.resolve("odd.jsonl"), "{\"id\": \"odd\", \"text\": 5}");
        String output = folder.resolve("from-odd").toString();
        job(0, input.toString(), output);
        Row row = spark.read().parquet(output).select("id", "coreference.error").first();
        assertThat(row.getString(0)).isEqualTo("odd");
        assertThat(row.getString(1)).startsWith("expected a string");
    }

    @Test
    void keepsTheOtherFieldsOfALine() throws IOException {
        Path input = Files.writeString(folder.resolve("more.jsonl"), """
                {"id": "m", "text": "Lea left.", "url": "a/b", "year": 1999, "tags": ["x", {"y": null}]}
                """);
        String output = folder.resolve("from-more").toString();
        job(0, input.toString(), output);
        assertThat(spark.read().parquet(output).schema().catalogString())
                .as(SchemaSnapshotTest.PROMISE)
                .isEqualTo("struct<id:string,text:string,fields:map<string,string>,coreference:"
                        + ResultRows.SCHEMA.catalogString() + ">");
        assertThat(spark.read().parquet(output).select("fields").first().<String, String>getJavaMap(0))
                .isEqualTo(Map.of("url", "a/b", "year", "1999", "tags", "[\"x\",{\"y\":null}]"));
    }

    @Test
    void failsAJobThatAsksForAnAccurateModelAndCannotHaveOne() throws IOException {
        String fast = save("fast.arpent").toString();
        assertThat(job(1, corpus.toString(), folder.resolve("a").toString(), "--accurate", "--model", fast))
                .contains("has no encoder");
        assertThat(job(1, corpus.toString(), folder.resolve("b").toString(), "--accurate"))
                .contains("arpent-encoder.jar");
    }

    @Test
    void readsFilesInJavaInSqlAndAsAJob() throws IOException {
        Path files = Files.createDirectory(folder.resolve("files"));
        Files.copy(Path.of(System.getProperty("arpent.root", ".."), "examples/report.pdf"), files.resolve("a.pdf"));
        Files.writeString(files.resolve("b.pdf"), "%PDF-1.7");
        String output = folder.resolve("from-files").toString();
        assertThat(job(0, files.toString(), output)).contains("2 documents, 1 with an error");
        Dataset<Row> contents = spark.read().format("binaryFile").load(files.toString());
        for (Dataset<Row> results : List.of(
                spark.read().parquet(output),
                contents.withColumn(JobCommand.RESULT, Coreference.resolve(col("content"))),
                contents.selectExpr("path", "arpent.resolve(content) AS coreference"))) {
            List<Row> rows = results.orderBy("path")
                    .select("coreference.extracted", "coreference.error")
                    .collectAsList();
            assertThat(rows.get(0).getString(0)).contains("the yearly maintenance");
            assertThat(rows.get(1).getString(1)).startsWith("this seems to be a PDF that is damaged");
        }
        Row pieces = contents.orderBy("path")
                .selectExpr("arpent.chunk(content).chunks.original")
                .first();
        assertThat(pieces.<String>getList(0)).last().asString().startsWith("Summer");
    }

    @Test
    void runsAJobOnParquet() {
        String input = folder.resolve("texts").toString();
        String output = folder.resolve("from-parquet").toString();
        texts().write().parquet(input);
        job(0, input, output);
        assertResults(spark.read().parquet(output), 3, "null");
    }

    /** The packaged jar, on two executor processes. Run by {@code mvn verify -Pcluster}. */
    @Test
    @Tag("cluster")
    void runsOnSeparateExecutors() throws IOException, InterruptedException {
        Path home = folder.resolve("spark-home");
        Path jars = Files.createDirectories(home.resolve("jars"));
        Files.createFile(home.resolve("RELEASE"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            Path jar = Path.of(entry);
            if (entry.endsWith(".jar") && !jar.getFileName().toString().startsWith("arpent-")) {
                Files.createSymbolicLink(jars.resolve(Integer.toHexString(entry.hashCode()) + ".jar"), jar);
            }
        }
        String output = folder.resolve("from-cluster").toString();
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(Arrays.asList(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of("-cp", jars + "/*", "org.apache.spark.deploy.SparkSubmit"));
        command.addAll(List.of("--master", "local-cluster[2,1,1024]", "--conf", "spark.ui.enabled=false"));
        command.addAll(List.of("target/arpent-spark.jar", corpus.toString(), output, "--partitions", "4"));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("SPARK_HOME", home.toString());
        builder.environment().put("SPARK_SCALA_VERSION", "2.13");
        Process process = builder.start();
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(log).isZero();
        assertThat(home.resolve("work")).isNotEmptyDirectory();
        assertResults(spark.read().parquet(output), 4, "not valid JSON");
    }

    private static Dataset<Row> texts() {
        List<String> lines = (TEXTS + "{\"id\": \"none\"}").lines().toList();
        return spark.read().schema("id STRING, text STRING").json(spark.createDataset(lines, Encoders.STRING()));
    }

    private static Path save(String name) throws IOException {
        Path model = folder.resolve(name);
        try (OutputStream out = Files.newOutputStream(model)) {
            Resolver.bundled("en").save(out);
        }
        return model;
    }

    private static String job(int status, String... args) {
        StringWriter messages = new StringWriter();
        int actual =
                JobCommand.commandLine().setErr(new PrintWriter(messages, true)).execute(args);
        assertThat(actual).as(messages.toString()).isEqualTo(status);
        return messages.toString();
    }

    /** The results are the first of the expected ones, and one error. */
    private static void assertResults(Dataset<Row> results, int good, String error) {
        List<Row> rows = results.selectExpr(
                        "struct(id, text, coreference.language, coreference.entities)", "coreference.error")
                .collectAsList();
        assertThat(rows)
                .filteredOn(row -> row.isNullAt(1))
                .map(row -> row.getStruct(0))
                .containsExactlyInAnyOrderElementsOf(expected.subList(0, good));
        assertThat(rows)
                .filteredOn(row -> !row.isNullAt(1))
                .singleElement()
                .satisfies(row -> assertThat(row.getString(1)).contains(error));
    }
}
