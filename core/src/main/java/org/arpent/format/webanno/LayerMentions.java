package org.arpent.format.webanno;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.source.Source;
import org.arpent.format.tool.MentionGraph;
import org.arpent.format.tool.RelationLabels;
import org.arpent.support.io.Excerpt;
import org.jspecify.annotations.Nullable;

/** The annotations of one span layer or chain layer as mentions, with the links that the file draws between them. */
final class LayerMentions {
    /** A value, and the number of an annotation that is stacked or runs over several rows: {@code person[4]}. */
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.*)\\[(\\d{1,9})]");

    /** A label, a chain, and a place in that chain: {@code coref->1-2}. */
    private static final Pattern CHAIN_LINK = Pattern.compile("(?s)(.*)->(\\d{1,9})-(\\d{1,9})");

    /** The row at which a relation starts, and the numbers of its two ends, with 0 for none: {@code 2-3[7_4]}. */
    private static final Pattern REFERENCE = Pattern.compile("([\\d.-]++)(?:\\[(\\d{1,9})(?:_(\\d{1,9}))?])?");

    private static final List<String> LABEL_FEATURES = List.of("type", "label", "relation", "value");
    private static final Pattern ABOUT_MENTIONS = Pattern.compile("(?i)coref|mention|markable|referent");

    /** An annotation, which grows with each row that has it. */
    private static final class Annotation {
        final Map<String, String> features = new HashMap<>();
        final int line;
        OffsetRange range;

        Annotation(Unit first) {
            line = first.line();
            range = first.range();
        }
    }

    /** A relation between the annotations with two keys. */
    private record Link(String from, String to, String label, boolean isCoreference, int line) {}

    private final AnnotationLayer layer;
    private final Source source;
    private final RelationLabels labels;
    private final Map<String, Annotation> annotations = new LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();

    /** Reads a layer, and those among {@code all} that join its spans. */
    LayerMentions(
            AnnotationLayer layer, List<AnnotationLayer> all, List<Unit> rows, RelationLabels labels, Source source) {
        this.layer = layer;
        this.source = source;
        this.labels = labels;
        if (layer.kind() == AnnotationLayer.Kind.CHAIN) {
            readChains(rows);
            return;
        }
        rows.forEach(this::readSpans);
        for (AnnotationLayer relations : all) {
            if (relations.joins(layer)) {
                rows.forEach(row -> readRelations(relations, row));
            }
        }
    }

    AnnotationLayer layer() {
        return layer;
    }

    /** How likely this layer is to be the one with the coreference, from 0 for an empty one. */
    int rank() {
        boolean named = ABOUT_MENTIONS.matcher(layer.shortName()).find();
        if (annotations.isEmpty()) {
            return 0;
        }
        if (layer.kind() == AnnotationLayer.Kind.CHAIN) {
            return named ? 5 : 3;
        }
        return links.stream().anyMatch(Link::isCoreference) ? 4 : named ? 2 : 1;
    }

    void addTo(MentionGraph graph) {
        Map<String, Integer> mentions = new HashMap<>();
        annotations.forEach((key, each) -> mentions.put(key, graph.add(List.of(each.range), each.features, each.line)));
        for (Link link : links) {
            Integer from = mentions.get(link.from());
            Integer to = mentions.get(link.to());
            if (!link.isCoreference()) {
                graph.skipRelation(link.label(), link.line());
            } else if (from == null || to == null) {
                throw source.error(
                        link.line(),
                        "the relation " + Excerpt.of(link.label()) + " names "
                                + (from == null ? link.from() : link.to()) + ", which is no annotation of the layer "
                                + Excerpt.bare(layer.shortName()));
            } else {
                graph.link(from, to);
            }
        }
    }

    private void readSpans(Unit row) {
        for (int feature = 0; feature < layer.features().size(); feature++) {
            String name = layer.features().get(feature);
            List<String> values = layer.values(row, feature);
            boolean slots =
                    name.startsWith("ROLE_") && feature + 1 < layer.features().size();
            // A slot feature has a second column, for its targets. That alone marks an annotation whose slots are
            // empty.
            List<String> targets = slots ? layer.values(row, ++feature) : List.of();
            for (int index = 0; index < Math.max(values.size(), targets.size()); index++) {
                String stacked = index < values.size() ? values.get(index) : "_";
                Matcher numbered = NUMBERED.matcher(stacked);
                String key = numbered.matches()
                        ? key(row.id(), numbered.group(2))
                        : row.id() + (index == 0 ? "" : "#" + index);
                String value = numbered.matches() ? numbered.group(1) : stacked;
                Annotation annotation = extend(key, row);
                if (!slots) {
                    annotation.features.putIfAbsent(name, plain(value));
                } else if (index < targets.size()) {
                    readSlots(
                            key,
                            name,
                            BackslashEscapes.split(value, ';'),
                            BackslashEscapes.split(targets.get(index), ';'),
                            row);
                }
            }
        }
    }

    /** A slot without a role goes by the name of its feature, which stands in {@code ROLE_layer:feature_link}. */
    private void readSlots(String host, String column, List<String> roles, List<String> targets, Unit row) {
        for (int slot = 0; slot < Math.min(roles.size(), targets.size()); slot++) {
            Matcher target = reference(targets.get(slot), row);
            String role = plain(roles.get(slot));
            String label = role.isEmpty() ? column.replaceAll("^[^:]*+:|_[^_]*+$", "") : role;
            links.add(new Link(
                    host, key(target.group(1), target.group(2)), label, labels.isCoreference(label), row.line()));
        }
    }

    /** A relation stands in the row of its target. One without a label goes by the name of its layer. */
    private void readRelations(AnnotationLayer relations, Unit row) {
        int last = relations.features().size() - 1;
        int labelled = IntStream.range(0, last)
                .filter(at ->
                        LABEL_FEATURES.contains(relations.features().get(at).toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(0);
        List<String> values = last == 0 ? List.of() : relations.values(row, labelled);
        List<String> references = relations.values(row, last);
        for (int index = 0; index < references.size(); index++) {
            Matcher ends = reference(references.get(index), row);
            String given = index < values.size()
                    ? plain(NUMBERED.matcher(values.get(index)).replaceFirst("$1"))
                    : "";
            String label = given.isEmpty() ? relations.shortName() : given;
            links.add(new Link(
                    key(ends.group(1), ends.group(2)),
                    key(row.id(), ends.group(3)),
                    label,
                    labels.isCoreference(label),
                    row.line()));
        }
    }

    private Matcher reference(String value, Unit row) {
        Matcher reference = REFERENCE.matcher(value);
        if (!reference.matches()) {
            throw source.error(
                    row.line(),
                    "expected the other end of a relation, as in 2-3 or 2-3[7_4], but found " + Excerpt.of(value));
        }
        return reference;
    }

    /** The label of a chain's element speaks of its link to the next. */
    private void readChains(List<Unit> rows) {
        int linkColumn = layer.features().indexOf("referenceRelation");
        int typeColumn = layer.features().indexOf("referenceType");
        if (linkColumn < 0) {
            throw source.error(layer.line(), "a chain layer needs the feature referenceRelation");
        }
        Map<Integer, Map<Integer, Link>> chains = new TreeMap<>();
        for (Unit row : rows) {
            List<String> elements = layer.values(row, linkColumn);
            List<String> types = typeColumn < 0 ? List.of() : layer.values(row, typeColumn);
            for (int index = 0; index < Math.max(elements.size(), types.size()); index++) {
                String element = index < elements.size() ? elements.get(index) : "_";
                Matcher place = CHAIN_LINK.matcher(element);
                if (!place.matches()) {
                    throw source.error(
                            row.line(), "expected a place in a chain, as in *->1-2, but found " + Excerpt.of(element));
                }
                int chain = Integer.parseInt(place.group(2));
                int rank = Integer.parseInt(place.group(3));
                String key = chain + "-" + rank;
                String type = index < types.size()
                        ? NUMBERED.matcher(types.get(index)).replaceFirst("$1")
                        : "*";
                extend(key, row).features.putIfAbsent("referenceType", plain(type));
                String label = plain(place.group(1));
                chains.computeIfAbsent(chain, first -> new TreeMap<>())
                        .putIfAbsent(
                                rank, new Link(key, "", label, label.isEmpty() || !labels.isOther(label), row.line()));
            }
        }
        for (Map<Integer, Link> chain : chains.values()) {
            List<Link> elements = List.copyOf(chain.values());
            for (int next = 1; next < elements.size(); next++) {
                Link link = elements.get(next - 1);
                links.add(new Link(
                        link.from(), elements.get(next).from(), link.label(), link.isCoreference(), link.line()));
            }
        }
    }

    private Annotation extend(String key, Unit row) {
        Annotation annotation = annotations.computeIfAbsent(key, first -> new Annotation(row));
        annotation.range = new OffsetRange(
                Math.min(annotation.range.start(), row.range().start()),
                Math.max(annotation.range.end(), row.range().end()));
        return annotation;
    }

    /** An annotation is known by its number or, if it has none, by its row. */
    private static String key(String row, @Nullable String number) {
        return number == null || number.equals("0") ? row : "[" + number + "]";
    }

    /** A star stands for no value. */
    private static String plain(String value) {
        return value.equals("*") || value.equals("_") ? "" : BackslashEscapes.undo(value);
    }
}
