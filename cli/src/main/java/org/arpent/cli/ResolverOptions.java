package org.arpent.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arpent.Decoder;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a resolver and say what it may take from the input, as a mixin. */
final class ResolverOptions {

    private enum Singletons {
        KEEP,
        DROP
    }

    @Option(
            names = "--model",
            paramLabel = "NAME|FILE",
            description = "A bundled model, en or fr, or a file from train. Default: by each document's language.")
    private @Nullable String model;

    @Option(
            names = "--mentions",
            paramLabel = "predicted|given",
            description = "given takes the input's spans, and nothing else of its annotation. Default: predicted.")
    private Origin mentions = Origin.PREDICTED;

    @Option(
            names = "--syntax",
            paramLabel = "given|predicted",
            description =
                    "given uses the input's layers and predicts the rest; predicted keeps only words, sentences and speakers. Default: given.")
    private Origin syntax = Origin.GIVEN;

    @Option(
            names = "--singletons",
            paramLabel = "keep|drop",
            description =
                    "Entities of one mention. Default: dropped from text and html, else as in the model's corpus.")
    private @Nullable Singletons singletons;

    @Option(
            names = "--decoder",
            paramLabel = "NAME",
            description = "closest-first, best-first, aggressive-merge, min-cut or ilp. Default: the model's.")
    private @Nullable Decoder decoder;

    @Option(
            names = "--threshold",
            paramLabel = "P",
            description = "Give up links whose confidence is below this, from 0 to 1. Default: 0.")
    private double threshold;

    Resolver resolver() {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new UsageException("--threshold is a confidence from 0 to 1");
        }
        Resolver resolver = (model == null ? Resolver.automatic() : load(model)).withThreshold(threshold);
        resolver = decoder == null ? resolver : resolver.withDecoder(decoder);
        return singletons == null ? resolver : resolver.withSingletons(singletons == Singletons.KEEP);
    }

    /** A reader wants to know who is who, and singletons would bury that. */
    Resolver resolverForReading() {
        return singletons == null && mentions == Origin.PREDICTED ? resolver().withSingletons(false) : resolver();
    }

    Resolution resolve(Resolver resolver, Entry entry) {
        Document document =
                syntax == Origin.GIVEN ? entry.document() : entry.document().withoutSyntax();
        if (mentions == Origin.PREDICTED) {
            // The words of a JSON text were cut to fit its mentions, which must not sway the result.
            return resolver.resolve(entry.format() == Format.JSON ? document.withSentences(List.of()) : document);
        }
        if (entry.format() == Format.TEXT) {
            throw new IllegalArgumentException(
                    "--mentions given needs an input that marks mentions, and this is plain text");
        }
        return resolver.resolve(document, entry.annotated().spans());
    }

    /** A language code names a bundled model, unless a file has that name. */
    static Resolver load(String model) {
        Path file = Path.of(model);
        return model.matches("[a-z]{2}") && !Files.isRegularFile(file) ? Resolver.bundled(model) : Resolver.load(file);
    }
}
