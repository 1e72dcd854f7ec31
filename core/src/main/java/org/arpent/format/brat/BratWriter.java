package org.arpent.format.brat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.arpent.document.Annotated;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.tool.WritableMentions;
import org.arpent.support.io.CodePoints;

/** Writes {@code .ann} files, in which each mention points to the one before it in its entity, and their configuration. */
public final class BratWriter {
    private static final String UNTYPED = "Mention";

    /** A fragment is quoted on the annotation's own line, so it holds no line end. */
    private static final Pattern FRAGMENT = Pattern.compile("[^\\v\\t\\x1c-\\x1e]++");

    private final Set<String> types = new TreeSet<>(Set.of(UNTYPED));

    /** The annotations of one document, whose text is to be saved as it is. {@code losses} is told of what is left out. */
    public String annotations(Annotated annotated, Consumer<String> losses) {
        String text = annotated.document().text();
        CodePoints points = new CodePoints(text);
        StringBuilder spans = new StringBuilder();
        List<String> relations = new ArrayList<>();
        Map<String, Integer> latest = new HashMap<>();
        int number = 0;
        for (WritableMentions.Mention mention : WritableMentions.of(annotated, "brat", true, losses)) {
            List<String> offsets = new ArrayList<>();
            List<String> quotations = new ArrayList<>();
            for (OffsetRange fragment : fragments(mention.parts(), text)) {
                offsets.add(points.fromUnits(fragment.start()) + " " + points.fromUnits(fragment.end()));
                quotations.add(text.substring(fragment.start(), fragment.end()));
            }
            spans.append("T" + ++number + "\t" + type(mention.type(), losses) + " " + String.join(";", offsets) + "\t"
                    + String.join(" ", quotations) + "\n");
            Integer antecedent = latest.put(mention.entity(), number);
            if (antecedent != null) {
                relations.add(
                        "R" + (relations.size() + 1) + "\tCoreference Arg1:T" + number + " Arg2:T" + antecedent + "\n");
            }
        }
        return spans + String.join("", relations);
    }

    /** The content of {@code annotation.conf} for all documents so far, without which brat offers no type or relation. */
    public String configuration() {
        return "[entities]\n" + String.join("\n", types) + """


                [relations]
                Coreference\tArg1:<ENTITY>, Arg2:<ENTITY>
                <OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>

                [events]

                [attributes]
                """;
    }

    private static List<OffsetRange> fragments(List<OffsetRange> parts, String text) {
        return parts.stream()
                .flatMap(part ->
                        FRAGMENT.matcher(text).region(part.start(), part.end()).results())
                .map(line -> new OffsetRange(line.start(), line.end()).trimmed(text))
                .filter(fragment -> !fragment.isEmpty())
                .toList();
    }

    private String type(String given, Consumer<String> losses) {
        String type = given.isEmpty() ? UNTYPED : given.replaceAll("[^\\p{L}\\p{N}_-]|^-", "_");
        if (!given.isEmpty() && !type.equals(given)) {
            losses.accept("brat cannot hold spaces or punctuation in an entity type, so each is written as _");
        }
        types.add(type);
        return type;
    }
}
