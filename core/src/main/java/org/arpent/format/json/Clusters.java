package org.arpent.format.json;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.format.align.OffsetAligner;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.conll.Row;
import org.arpent.support.io.Excerpt;
import org.arpent.support.io.Json;

/**
 * The coreference in another tool's object, as numbers whose meaning is not yet known. {@link WordOffsets} and {@link
 * CharacterOffsets} find out what they count.
 *
 * @param field the field that holds them
 * @param entities the mentions of each entity
 * @param exclusive whether the tool that writes this layout leaves a mention's end out
 */
record Clusters(String field, List<List<Bounds>> entities, boolean exclusive) {
    /** The field beside {@code clusters} in which fastcoref quotes each mention. */
    static final String STRINGS = "clusters_strings";

    private static final Pattern NAME =
            Pattern.compile("(?i)cluster|coref|^(\\w*_mention_|mention_|pred\\w*_)?chains$");

    /** Of several fields, a system's prediction is read, then the first of these, then any other. */
    private static final List<String> USUAL =
            List.of("clusters", "mention_clusters", "span_clusters", "clusters_token_offsets");

    /**
     * A mention as the file gives it.
     *
     * @param sentence the sentence within which words are counted, or {@link #NO_SENTENCE}
     * @param quote the mention's text, or the empty string if the file does not give it
     */
    record Bounds(int sentence, int start, int end, String quote) {
        static final int NO_SENTENCE = -1;

        /** Tools join a mention's words in their own ways, so spaces do not count. */
        boolean quotes(String text) {
            return OffsetAligner.letters(quote).equals(OffsetAligner.letters(text));
        }
    }

    /** The fields that seem by their name and shape to hold coreference, with the one to prefer first. */
    static List<Json> candidates(Json object) {
        List<Json> fields = new ArrayList<>(object.map(field -> field).values());
        fields.removeIf(field -> !NAME.matcher(field.name()).find() || !isNested(field));
        // spaCy keeps a group of spans for each entity.
        if (object.get("spans").value() instanceof Map<?, ?> groups) {
            List<?> clusters = groups.keySet().stream()
                    .filter(name -> name.toString().startsWith("coref_clusters"))
                    .map(groups::get)
                    .toList();
            fields.addAll(clusters.isEmpty() ? List.of() : List.of(new Json("spans", clusters)));
        }
        fields.sort(Comparator.comparingInt(field -> isPrediction(field.name())
                ? -1
                : USUAL.contains(field.name()) ? USUAL.indexOf(field.name()) : USUAL.size()));
        return fields;
    }

    static boolean isPrediction(String name) {
        return name.contains("pred") && NAME.matcher(name).find();
    }

    private static boolean isNested(Json field) {
        return isContainer(field) && items(field).stream().allMatch(Clusters::isContainer);
    }

    private static boolean isContainer(Json json) {
        return json.value() instanceof List || json.value() instanceof Map;
    }

    private static List<Json> items(Json json) {
        return json.value() instanceof Map<?, ?> fields
                ? fields.values().stream()
                        .map(item -> new Json(json.name(), item))
                        .toList()
                : json.list();
    }

    /** Throws {@link Json.Mismatch} if the field's mentions are not offsets. */
    static Clusters of(Json object, Json field) {
        List<List<Bounds>> entities = new ArrayList<>();
        boolean pairs = true;
        for (Json entity : items(field)) {
            List<Json> mentions = (entity.has("mentions") ? entity.get("mentions") : entity).list();
            pairs &= mentions.stream().allMatch(mention -> mention.value() instanceof List<?> list && list.size() == 2);
            entities.add(mentions.stream().map(Clusters::bounds).toList());
        }
        Json quotes = object.get(
                switch (field.name()) {
                    case "clusters" -> STRINGS;
                    case "clusters_token_offsets", "clusters_char_offsets" -> "clusters_token_text";
                    default -> field.name() + "_strings";
                });
        return new Clusters(
                field.name(), quoted(entities, quotes), !pairs || field.name().equals("span_clusters"));
    }

    private static Bounds bounds(Json mention) {
        if (mention.has("sentNum")) {
            // CoreNLP counts sentences and words from 1.
            return new Bounds(
                    mention.get("sentNum").integer(1, Integer.MAX_VALUE) - 1,
                    mention.get("startIndex").integer(1, Integer.MAX_VALUE) - 1,
                    mention.get("endIndex").integer(1, Integer.MAX_VALUE) - 1,
                    mention.get("text").label());
        }
        if (mention.value() instanceof Map) {
            Json sentence = first(mention, "sentence", "sent_id", "sent_idx");
            return new Bounds(
                    sentence.exists() ? offset(sentence) : Bounds.NO_SENTENCE,
                    offset(first(mention, "start_char", "char_start", "start_word", "start_token", "begin", "start")),
                    offset(first(mention, "end_char", "char_end", "end_word", "end_token", "end")),
                    mention.get("text").label());
        }
        List<Json> numbers = mention.list();
        // A string after the offsets is a label.
        if (numbers.size() == 2
                || (numbers.size() == 3 && numbers.get(2).value() instanceof String label && Row.number(label) < 0)) {
            return new Bounds(Bounds.NO_SENTENCE, offset(numbers.get(0)), offset(numbers.get(1)), "");
        }
        if (numbers.size() == 3) {
            return new Bounds(offset(numbers.get(0)), offset(numbers.get(1)), offset(numbers.get(2)), "");
        }
        throw mention.expected("a mention's start and end");
    }

    /** The first of these fields that exists, or else the last. */
    private static Json first(Json object, String... names) {
        return object.get(Stream.of(names).filter(object::has).findFirst().orElse(names[names.length - 1]));
    }

    /** Some exports quote their numbers. */
    private static int offset(Json number) {
        if (number.value() instanceof String digits && Row.number(digits) >= 0) {
            return Row.number(digits);
        }
        return number.integer(0, Integer.MAX_VALUE - 1);
    }

    /** Quotations that do not match the mentions one for one belong to something else. */
    private static List<List<Bounds>> quoted(List<List<Bounds>> entities, Json quotes) {
        if (!(quotes.value() instanceof List<?> all) || all.size() != entities.size()) {
            return entities;
        }
        List<List<Bounds>> quoted = new ArrayList<>();
        for (List<Bounds> mentions : entities) {
            if (!(all.get(quoted.size()) instanceof List<?> texts) || texts.size() != mentions.size()) {
                return entities;
            }
            List<Bounds> own = new ArrayList<>();
            for (Bounds mention : mentions) {
                String quote = texts.get(own.size()) instanceof String text ? text : "";
                own.add(new Bounds(mention.sentence(), mention.start(), mention.end(), quote));
            }
            quoted.add(own);
        }
        return quoted;
    }

    List<Bounds> mentions() {
        return entities.stream().flatMap(List::stream).toList();
    }

    boolean hasQuotes() {
        return mentions().stream().anyMatch(mention -> !mention.quote().isEmpty());
    }

    /** Where each mention lies, under one reading of the numbers. Entities without mentions are left out. */
    List<List<OffsetRange>> place(Function<Bounds, OffsetRange> reading) {
        return entities.stream()
                .filter(mentions -> !mentions.isEmpty())
                .map(mentions -> mentions.stream().map(reading).toList())
                .toList();
    }

    /** The field's name, for a message. */
    String label() {
        return label(field);
    }

    static String label(String field) {
        return '"' + Excerpt.bare(field) + '"';
    }
}
