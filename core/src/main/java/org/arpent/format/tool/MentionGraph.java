package org.arpent.format.tool;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.document.Advice;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.align.OffsetChains;
import org.arpent.format.align.OffsetMention;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.conllu.PercentEscapes;
import org.arpent.format.source.Source;
import org.arpent.resolution.decode.MentionPartition;
import org.arpent.support.io.Excerpt;

/** The mentions of one document and the links between them, while its file is read. Linked mentions are one entity. */
public final class MentionGraph {
    /** The names of the feature that holds a mention's entity type, the likeliest first. */
    private static final List<String> TYPE_FEATURES = List.of(
            "etype", "entity", "entitytype", "entity_type", "en", "ner", "type", "referencetype", "value", "label");

    private static final int MOST_NAMED = 10;

    private record Link(int mention, int other) {}

    private final Source source;
    private final String text;
    private final List<OffsetMention> mentions = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final Map<Integer, String> names = new HashMap<>();

    /** The first line of each relation that is no coreference, and of each other kind of annotation that is not read. */
    private final Map<String, Integer> otherRelations = new LinkedHashMap<>();

    private final Map<String, Integer> unread = new LinkedHashMap<>();

    public MentionGraph(Source source, String text) {
        this.source = source;
        this.text = text;
    }

    /** Adds a mention and returns its number. One of its features may be its type, and the others are kept as attributes. */
    public int add(List<OffsetRange> parts, Map<String, String> features, int line) {
        for (OffsetRange part : parts) {
            if (isInCharacter(part.start()) || isInCharacter(part.end())) {
                throw source.error(line, "a mention begins or ends in the middle of a character");
            }
        }
        Map<String, String> attributes = new HashMap<>(features);
        attributes.values().removeIf(String::isEmpty);
        String type = TYPE_FEATURES.stream()
                .flatMap(name -> features.keySet().stream().filter(name::equalsIgnoreCase))
                .findFirst()
                .map(attributes::remove)
                .orElse("");
        attributes.replaceAll((name, value) -> PercentEscapes.encode(value));
        mentions.add(new OffsetMention(parts, type, attributes, line));
        return mentions.size() - 1;
    }

    public void link(int mention, int other) {
        links.add(new Link(mention, other));
    }

    /** Gives an id to an entity, by the first of its mentions to be added. An entity without one is numbered. */
    public void name(int mention, String id) {
        names.put(mention, id);
    }

    /** Notes a relation that is no coreference, for the warning. */
    public void skipRelation(String label, int line) {
        otherRelations.putIfAbsent(Excerpt.of(label), line);
    }

    /** Notes another kind of annotation that is not read, such as "notes", for the warning. */
    public void skip(String what, int line) {
        unread.putIfAbsent(what, line);
    }

    /** The document with its entities in the order of their first mentions. Warns of all that was skipped. */
    public Annotated finish(String id, Map<String, String> attributes, int line) {
        warn(otherRelations, "these relations are not read as coreference: ", "; " + Advice.NAME_RELATIONS.words());
        warn(unread, "these are not read: ", "");
        MentionPartition entities = new MentionPartition(mentions.size());
        links.forEach(link -> entities.merge(link.mention(), link.other()));
        Map<Integer, String> ids = new HashMap<>();
        Map<String, List<OffsetMention>> byId = new LinkedHashMap<>();
        IntStream.range(0, mentions.size())
                .boxed()
                .sorted(Comparator.comparing(m -> mentions.get(m).whole(), OffsetRange.OUTER_FIRST))
                .forEach(m -> {
                    String entity = ids.computeIfAbsent(
                            entities.entityOf(m), first -> names.getOrDefault(first, Integer.toString(ids.size() + 1)));
                    byId.computeIfAbsent(entity, first -> new ArrayList<>()).add(mentions.get(m));
                });
        return OffsetChains.read(new Document(id, text, "", List.of(), List.of(), attributes), byId, source, line);
    }

    private void warn(Map<String, Integer> firstLines, String before, String after) {
        if (!firstLines.isEmpty()) {
            String named = firstLines.keySet().stream().limit(MOST_NAMED).collect(Collectors.joining(", "));
            source.warn(
                    Collections.min(firstLines.values()),
                    before + named + (firstLines.size() > MOST_NAMED ? " and more" : "") + after);
        }
    }

    private boolean isInCharacter(int offset) {
        return offset < text.length() && Character.isLowSurrogate(text.charAt(offset));
    }
}
