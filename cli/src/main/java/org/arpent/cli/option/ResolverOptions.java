package org.arpent.cli.option;

import java.util.function.Function;
import org.arpent.Decoder;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cli.task.InputLayers;
import org.arpent.cli.task.LayerSource;
import org.arpent.evaluate.Settings.Singletons;
import org.arpent.format.Entry;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that tune a resolver and say what it may take from the input, as a mixin. */
public final class ResolverOptions {

    @Option(
            names = "--mentions",
            paramLabel = "predicted|given",
            description = "given takes the input's spans, and nothing else of its annotation. Default: predicted.")
    private LayerSource mentions = LayerSource.PREDICTED;

    @Option(
            names = "--syntax",
            paramLabel = "given|predicted",
            description =
                    "given uses the input's layers and predicts the rest; predicted keeps only words, sentences and speakers. Default: given.")
    private LayerSource syntax = LayerSource.GIVEN;

    @Option(
            names = "--singletons",
            paramLabel = "keep|drop",
            description =
                    "Whether to keep entities of one mention. Default: drop in resolve's text and html, else as in the model's corpus.")
    private @Nullable Singletons singletons;

    @Option(
            names = "--decoder",
            paramLabel = "NAME",
            description =
                    "How links become entities: closest-first, best-first, aggressive-merge, min-cut or ilp. Default: the model's.")
    private @Nullable Decoder decoder;

    @Option(
            names = "--threshold",
            paramLabel = "P",
            description = "Give up links whose confidence is below this, from 0 to 1. Default: 0.")
    private double threshold;

    /** Whether the input's tags and trees are written back. */
    public boolean keepsSyntax() {
        return syntax == LayerSource.GIVEN;
    }

    /**
     * The work to do on each document, under these options.
     *
     * @param forReading whether a person wants to know who is who, which singletons would bury
     */
    public Function<Entry, Resolution> apply(Resolver plain, boolean forReading) {
        OptionRanges.requireProbability("--threshold", threshold);
        Resolver resolver = plain.withThreshold(threshold);
        if (decoder != null) {
            resolver = resolver.withDecoder(decoder);
        }
        if (singletons != null || (forReading && mentions == LayerSource.PREDICTED)) {
            resolver = resolver.withSingletons(singletons == Singletons.KEEP);
        }
        Resolver tuned = resolver;
        return entry -> new InputLayers(mentions, syntax).resolve(tuned, entry);
    }
}
