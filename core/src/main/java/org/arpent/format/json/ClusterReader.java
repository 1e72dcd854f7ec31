package org.arpent.format.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.arpent.document.InputException;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.source.Source;
import org.arpent.support.io.Json;
import org.jspecify.annotations.Nullable;

/** Finds the clusters in the objects of one file, and names those that it does not read. */
final class ClusterReader {
    /** These may hold a prediction of anything, so they are never read, and are named if they have the shape of clusters. */
    private static final List<String> VAGUE_NAMES = List.of("pred", "preds", "predicted", "prediction", "predictions");

    private final Source source;
    private final @Nullable Boolean inclusive;
    private final WordOffsets wordOffsets;

    /**
     * What an object marks.
     *
     * @param entities the mentions of each, as ranges of words or of characters
     * @param unread why its clusters could not be read, or the empty string
     */
    record Found(List<List<OffsetRange>> entities, String unread) {
        static final Found NOTHING = new Found(List.of(), "");
    }

    ClusterReader(Source source, @Nullable Boolean inclusive) {
        this.source = source;
        this.inclusive = inclusive;
        this.wordOffsets = new WordOffsets(source, inclusive);
    }

    /** The mentions as ranges of words. A fault in the neural systems' own fields is an error. */
    Found inWords(Json object, Tokens tokens, int line) {
        Json own = object.get(object.has("predicted_clusters") ? "predicted_clusters" : "clusters");
        if (!own.exists()) {
            return find(object, line, clusters -> wordOffsets.read(clusters, tokens, line));
        }
        Found found = new Found(wordOffsets.read(Clusters.of(object, own), tokens, line), "");
        warnOfOthers(object, own.name(), line);
        return found;
    }

    /** A system's prediction that stands beside the right answers in {@code clusters}, as ranges of words. */
    Optional<Found> predictionInWords(Json object, Tokens tokens, int line) {
        return prediction(object).map(field -> {
            try {
                return new Found(wordOffsets.read(Clusters.of(object, field), tokens, line), "");
            } catch (InputException e) {
                return unread(field, e.reason(), line);
            }
        });
    }

    private static Optional<Json> prediction(Json object) {
        return Clusters.candidates(object).stream()
                .filter(field -> object.has("clusters") && !object.has("predicted_clusters"))
                .filter(field -> Clusters.isPrediction(field.name())
                        && parsed(object, field).isPresent())
                .findFirst();
    }

    /** The mentions as ranges of a text's characters, whether the object counts those or the words that it lists. */
    Found inText(Json object, String text, int line) {
        return find(object, line, clusters -> {
            Tokens tokens = listedWords(object);
            List<OffsetRange> words = tokens.within(text);
            Optional<List<List<OffsetRange>>> found = clusters.field().contains("token")
                    ? Optional.empty()
                    : new CharacterOffsets(clusters, text, words)
                            .read(inclusive, warning -> source.warnOnce(line, warning));
            if (found.isEmpty() && words.isEmpty()) {
                throw source.error(
                        line,
                        "its offsets do not fall on the words of the text, and no list of words that spells the text is given");
            }
            return found.orElseGet(() -> wordOffsets.read(clusters, tokens, line).stream()
                    .map(mentions -> mentions.stream()
                            .map(at -> new OffsetRange(
                                    words.get(at.start()).start(),
                                    words.get(at.end() - 1).end()))
                            .toList())
                    .toList());
        });
    }

    /** Whether an object that has both a text and sentences counts further than its words go, and so counts characters. */
    static boolean countsPastItsWords(Json object) {
        int words = listedWords(object).forms().size();
        return parsed(object, object.get("clusters")).stream()
                .flatMap(clusters -> clusters.mentions().stream())
                .anyMatch(mention -> mention.end() > words);
    }

    /** Names the fields that hold other clusters than those that were read. */
    void warnOfOthers(Json object, String read, int line) {
        String ofResponse =
                read.equals("clusters") ? prediction(object).map(Json::name).orElse("") : "";
        List<Json> fields = new ArrayList<>(Clusters.candidates(object));
        VAGUE_NAMES.stream().filter(object::has).map(object::get).forEach(fields::add);
        for (Json field : fields) {
            // Maverick gives the same clusters in words and in characters.
            boolean same = field.name().equals(read)
                    || (read.startsWith("clusters_") && field.name().startsWith("clusters_"));
            if (!same
                    && parsed(object, field)
                            .filter(other -> !other.mentions().isEmpty())
                            .isPresent()) {
                source.warnOnce(
                        line,
                        "read " + Clusters.label(read) + ", not " + Clusters.label(field.name())
                                + (field.name().equals(ofResponse)
                                        ? ", except where this file is scored as a response"
                                        : ""));
            }
        }
    }

    void finish() {
        wordOffsets.finish();
    }

    /** A document that is only to be resolved needs no clusters, so a fault in them is a warning here. */
    private Found find(Json object, int line, Function<Clusters, List<List<OffsetRange>>> reading) {
        List<Json> fields = Clusters.candidates(object);
        for (Json field : fields) {
            Optional<Clusters> clusters = parsed(object, field);
            if (clusters.isPresent()) {
                try {
                    Found found = new Found(reading.apply(clusters.get()), "");
                    warnOfOthers(object, field.name(), line);
                    return found;
                } catch (InputException e) {
                    return unread(field, e.reason(), line);
                }
            }
        }
        return fields.isEmpty()
                ? Found.NOTHING
                : unread(fields.get(0), "its mentions are not given as a start and an end", line);
    }

    private Found unread(Json field, String cause, int line) {
        String message = Clusters.label(field.name()) + " is not read as coreference: " + cause;
        source.warnOnce(line, field.name(), message);
        return new Found(List.of(), message);
    }

    private static Optional<Clusters> parsed(Json object, Json field) {
        try {
            return Optional.of(Clusters.of(object, field));
        } catch (Json.Mismatch e) {
            return Optional.empty();
        }
    }

    private static Tokens listedWords(Json object) {
        try {
            return Tokens.of(object);
        } catch (Json.Mismatch e) {
            return new Tokens(List.of(), List.of(0));
        }
    }
}
