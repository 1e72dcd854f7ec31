package org.arpent.cli.option;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.task.RequestOptions.Ends;
import org.arpent.format.Corpus;
import org.arpent.format.Format;
import org.arpent.format.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say how to read inputs, as a mixin: {@code --from}, {@code --encoding} and the limits. */
public final class InputOptions {
    /** For the help of an INPUT parameter. */
    public static final String DESCRIPTION = "A file, a folder, a gzip file, or - for standard input.";

    @Mixin
    private Terminal terminal;

    @Option(
            names = "--from",
            paramLabel = "FORMAT",
            description =
                    "text, markdown, html, pdf, docx, odt, epub, email, tei, transcript, play, srt, vtt, csv, json,"
                            + " conllu, conll2012, jsonlines, brat, webanno or sacr."
                            + " Default: detected from each file's name and content.")
    private @Nullable Format format;

    @Option(
            names = "--text-field",
            paramLabel = "NAME",
            description = "The CSV column or JSON field that holds the text. Default: ${DEFAULT-VALUE}.")
    private String textField = "text";

    @Option(
            names = "--encoding",
            converter = EncodingName.class,
            paramLabel = "NAME",
            description = "The encoding of every input, such as windows-1251. Default: UTF-8, UTF-16 or Windows-1252,"
                    + " detected from each file's content.")
    private @Nullable Charset encoding;

    @Option(
            names = "--ends",
            paramLabel = "inclusive|exclusive",
            description = "Whether a mention's end is part of it, in JSON clusters that do not show it.")
    private @Nullable Ends ends;

    @Option(
            names = "--relations",
            split = ",",
            paramLabel = "LABEL",
            description =
                    "The relations that are coreference, in brat and WebAnno files. Default: those with the usual names.")
    private List<String> relations = new ArrayList<>();

    @ArgGroup(validate = false, heading = LimitOptions.HEADING)
    private LimitOptions.OfFiles limits = new LimitOptions.OfFiles();

    /** Several paths as the source of one fault. */
    public static String names(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(", "));
    }

    Limits limits() {
        return limits.limits();
    }

    /** These paths under the user's options, with warnings going to the terminal. */
    public Corpus corpus(List<Path> paths) {
        Corpus corpus = Corpus.of(paths)
                .withLimits(limits.limits())
                .withTextField(textField)
                .withRelations(relations)
                .withWarnings(terminal::warn);
        corpus = encoding == null ? corpus : corpus.withEncoding(encoding);
        corpus = ends == null ? corpus : corpus.withInclusiveEnds(ends == Ends.INCLUSIVE);
        return format == null ? corpus : corpus.withFormat(format);
    }

    static final class EncodingName implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                return Charset.forName(name);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException("'" + name + "' is not a known encoding, such as UTF-8 or KOI8-R");
            }
        }
    }
}
