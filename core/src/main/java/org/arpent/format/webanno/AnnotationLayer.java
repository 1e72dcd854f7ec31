package org.arpent.format.webanno;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A layer that the header declares, as in {@code #T_SP=webanno.custom.Referent|entity|infstat}.
 *
 * @param name its full name
 * @param features a name for each of its columns; a layer without features has one column, named by the empty string
 * @param column the index of its first column among those after the token
 * @param line the line that declares it
 */
record AnnotationLayer(Kind kind, String name, List<String> features, int column, int line) {
    enum Kind {
        SPAN,
        CHAIN,
        RELATION
    }

    private static final Map<String, Kind> PREFIXES =
            Map.of("#T_SP=", Kind.SPAN, "#T_CH=", Kind.CHAIN, "#T_RL=", Kind.RELATION);
    private static final int PREFIX_LENGTH = 6;

    /** The layer that a line declares, if it declares one. */
    static Optional<AnnotationLayer> declared(String text, int column, int line) {
        return Optional.ofNullable(PREFIXES.get(text.substring(0, Math.min(PREFIX_LENGTH, text.length()))))
                .map(kind -> {
                    List<String> fields =
                            List.of(text.substring(PREFIX_LENGTH).strip().split("\\|", -1));
                    List<String> features = fields.stream()
                            .skip(1)
                            .filter(feature -> !feature.isEmpty())
                            .toList();
                    return new AnnotationLayer(
                            kind, fields.get(0), features.isEmpty() ? List.of("") : features, column, line);
                });
    }

    String shortName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Whether this is a relation layer between the spans of the other. */
    boolean joins(AnnotationLayer spans) {
        return kind == Kind.RELATION && features.get(features.size() - 1).equals("BT_" + spans.name);
    }

    /** Whether its annotations may be mentions. Most built-in layers hold tags, lemmas and the like. */
    boolean mayHoldMentions() {
        return kind != Kind.RELATION
                && (!name.contains(".dkpro.") || name.contains(".coref.") || name.contains(".ner."));
    }

    /** The values that a row has for a feature, one for each annotation that is stacked there. */
    List<String> values(Unit row, int feature) {
        return BackslashEscapes.split(row.cells().get(column + feature), '|');
    }
}
