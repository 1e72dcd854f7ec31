package org.arpent.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.lit;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.arpent.document.KnownEntity;
import org.arpent.format.EntityTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options of the job, and its way from input to output. */
@Command(
        name = "spark-submit arpent-spark.jar",
        sortOptions = false,
        description = "Resolves a corpus of JSON lines, Parquet or documents, and writes Parquet.")
final class JobCommand implements Callable<Integer> {
    static final String RESULT = "coreference";

    private static final Pattern DOCUMENT = Pattern.compile("(?i)\\.(pdf|docx|odt|epub|eml)$");

    private enum Source {
        JSON,
        PARQUET,
        FILES
    }

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "INPUT", description = "A file, a folder or a glob that Spark can read.")
    private String input;

    @Parameters(index = "1", paramLabel = "OUTPUT", description = "A folder that does not exist yet.")
    private String output;

    @Option(
            names = "--from",
            paramLabel = "json|parquet|files",
            description =
                    "With files, each is a document: PDF and the like, which need --jars arpent-documents.jar. Default: by the files' names.")
    private @Nullable Source source;

    @Option(names = "--column", paramLabel = "NAME", description = "The texts in Parquet. Default: text.")
    private String column = "text";

    @Option(
            names = "--model",
            paramLabel = "NAME|FILE",
            description =
                    "en, fr, en-accurate, fr-accurate, or a file sent with --files. Default: by each document's language.")
    private String model = ExecutorModels.AUTOMATIC;

    @Option(names = "--accurate", description = "Use the accurate models. Needs --jars arpent-encoder.jar.")
    private boolean accurate;

    @Option(
            names = "--entities",
            paramLabel = "FILE",
            description = "People and things that you know of, as a CSV or JSON file on the driver.")
    private @Nullable Path entities;

    @Option(names = "--partitions", paramLabel = "N", description = "Spread the documents over this many tasks.")
    private int partitions;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private JobCommand() {}

    static CommandLine commandLine() {
        return new CommandLine(new JobCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    line.getErr().println("arpent: error: " + failure.getMessage());
                    return 1;
                });
    }

    @Override
    public Integer call() {
        List<KnownEntity> known = entities == null ? List.of() : EntityTable.read(entities, this::warn);
        SparkSession spark = SparkSession.builder().getOrCreate();
        FoundNames found = new FoundNames();
        spark.sparkContext().register(found);
        TaskResolver chosen = new TaskResolver(accurate ? ExecutorModels.accurate(model) : model, known, found);
        Dataset<Row> results =
                switch (source != null ? source : detect(spark)) {
                    case PARQUET ->
                        spread(spark.read().parquet(input))
                                .withColumn(RESULT, Coreference.results(col(column), chosen));
                    case JSON -> JsonLines.resolve(spread(atAnyDepth(spark).textFile(input)), chosen);
                    case FILES ->
                        spread(atAnyDepth(spark).format("binaryFile").load(input))
                                .select(
                                        col("path"),
                                        Coreference.results(col("content"), chosen)
                                                .as(RESULT));
                };
        results.write().parquet(output);
        EntityTable.absenceWarning(known, found.value()).ifPresent(warning -> warn(entities + ": " + warning));
        Row counts = spark.read()
                .schema(results.schema())
                .parquet(output)
                .agg(count(lit(1)), count(col(RESULT + ".error")))
                .first();
        spec.commandLine()
                .getErr()
                .println("arpent: wrote " + counts.getLong(0) + " documents, " + counts.getLong(1) + " with an error");
        return 0;
    }

    private void warn(String warning) {
        spec.commandLine().getErr().println("arpent: warning: " + warning);
    }

    private Source detect(SparkSession spark) {
        List<String> files = Arrays.asList(atAnyDepth(spark).text(input).inputFiles());
        if (files.stream().anyMatch(file -> file.endsWith(".parquet"))) {
            return Source.PARQUET;
        }
        boolean documents = files.stream().anyMatch(DOCUMENT.asPredicate())
                && files.stream().noneMatch(file -> file.contains(".json"));
        return documents ? Source.FILES : Source.JSON;
    }

    private static DataFrameReader atAnyDepth(SparkSession spark) {
        return spark.read().option("recursiveFileLookup", true);
    }

    private <T> Dataset<T> spread(Dataset<T> documents) {
        return partitions > 0 ? documents.repartition(partitions) : documents;
    }
}
