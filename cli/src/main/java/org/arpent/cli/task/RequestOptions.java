package org.arpent.cli.task;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.arpent.Decoder;
import org.arpent.Resolver;
import org.arpent.cli.report.JsonObject;
import org.arpent.evaluate.Settings;
import org.arpent.format.Corpus;
import org.arpent.partition.Convention;
import org.arpent.rewrite.Chunker;
import org.arpent.rewrite.Rewriter;
import org.arpent.rewrite.Rewriting;

/**
 * The options of a request to the service or through the pipe, named and spelt as on the command line, and what they
 * configure. A mistyped name or a bad value is an {@link IllegalArgumentException}.
 */
public final class RequestOptions {
    private enum Flag {
        TRUE,
        FALSE
    }

    /** Whether a mention's end is part of it, in JSON clusters that do not show it. */
    public enum Ends {
        INCLUSIVE,
        EXCLUSIVE
    }

    private final Map<String, String> values;

    public RequestOptions(Map<String, String> values, String... known) {
        for (String name : values.keySet()) {
            if (!List.of(known).contains(name)) {
                throw new IllegalArgumentException(
                        "'" + name + "' is unknown here; there are " + String.join(", ", known));
            }
        }
        this.values = values;
    }

    /** A resolver under the options of {@code resolve}. */
    public Resolver tune(Resolver plain) {
        Resolver resolver = probability("threshold").map(plain::withThreshold).orElse(plain);
        resolver = choice("decoder", Decoder.class).map(resolver::withDecoder).orElse(resolver);
        return choice("singletons", Settings.Singletons.class)
                .map(Settings.Singletons.KEEP::equals)
                .map(resolver::withSingletons)
                .orElse(resolver);
    }

    /** Gives a corpus the options that say how to read JSON, tables and annotation tools' files. */
    public UnaryOperator<Corpus> reading() {
        String textField = text("text-field").orElse("text");
        List<String> relations = text("relations")
                .filter(labels -> !labels.isEmpty())
                .map(labels -> List.of(labels.split(",")))
                .orElse(List.of());
        Optional<Boolean> inclusive = choice("ends", Ends.class).map(Ends.INCLUSIVE::equals);
        return corpus -> inclusive
                .map(corpus::withInclusiveEnds)
                .orElse(corpus)
                .withTextField(textField)
                .withRelations(relations);
    }

    public Optional<Charset> encoding() {
        return text("encoding").map(name -> {
            try {
                return Charset.forName(name);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("encoding: '" + name + "' is not known, as UTF-8 and KOI8-R are", e);
            }
        });
    }

    public InputLayers layers() {
        return new InputLayers(
                choice("mentions", LayerSource.class).orElse(InputLayers.USUAL.mentions()),
                choice("syntax", LayerSource.class).orElse(InputLayers.USUAL.syntax()));
    }

    public Rewriter rewriter() {
        return Rewriter.DEFAULT
                .withThreshold(probability("threshold").orElse(Rewriting.DEFAULT_THRESHOLD))
                .withNominals(flag("nominals"))
                .withSpeakers(flag("speakers"));
    }

    public Chunker chunker() {
        Map<String, String> own = new HashMap<>(values);
        own.keySet().retainAll(Chunker.OPTIONS);
        return Chunker.of(own);
    }

    public ScoringKey.Chosen scoring() {
        return new ScoringKey.Chosen(
                choice("match", Settings.Match.class).orElse(null),
                choice("singletons", Settings.Singletons.class).orElse(null),
                choice("zeros", Settings.Zeros.class).orElse(null),
                choice("convention", Convention.class).orElse(null),
                flag("ignore-words"));
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name));
    }

    public <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
        List<E> constants = Arrays.asList(type.getEnumConstants());
        List<String> names = constants.stream().map(JsonObject::name).toList();
        return text(name)
                .map(value -> constants.stream()
                        .filter(constant -> JsonObject.name(constant).equalsIgnoreCase(value))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException(
                                name + ": '" + value + "' is not one of " + String.join(", ", names))));
    }

    public boolean flag(String name) {
        return flag(name, false);
    }

    public boolean flag(String name, boolean otherwise) {
        return choice(name, Flag.class).map(Flag.TRUE::equals).orElse(otherwise);
    }

    public Optional<Integer> integer(String name, int least, int most) {
        return text(name).map(value -> {
            if (!value.matches("\\d{1,18}") || Long.parseLong(value) < least || Long.parseLong(value) > most) {
                throw new IllegalArgumentException(
                        name + ": '" + value + "' is not a whole number from " + least + " to " + most);
            }
            return Integer.valueOf(value);
        });
    }

    public Optional<Double> probability(String name) {
        return text(name).map(value -> {
            if (!value.matches("(\\d++(\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d++)?") || Double.parseDouble(value) > 1) {
                throw new IllegalArgumentException(name + ": '" + value + "' is not a number from 0 to 1");
            }
            return Double.valueOf(value);
        });
    }
}
