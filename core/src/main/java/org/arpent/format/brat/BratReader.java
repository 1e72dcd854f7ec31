package org.arpent.format.brat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.format.align.OffsetChains;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.format.tool.MentionGraph;
import org.arpent.format.tool.RelationLabels;
import org.arpent.support.io.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * Reads one {@code .ann} file. Each text-bound annotation is a mention, and relations and equivalences whose label says
 * coreference join them.
 *
 * <pre>
 * T1	person 0 3	Lea
 * T2	person 11 14	She
 * R1	Coreference Arg1:T2 Arg2:T1
 * </pre>
 */
public final class BratReader implements DocumentReader {
    private static final Pattern LINE = Pattern.compile("(?s)([TRAMEN#*]\\S*+)\\s++(\\S++)(.*)");
    private static final Pattern TEXT_BOUND =
            Pattern.compile("(?s) ++(\\d{1,9} ++\\d{1,9}(?: *+; *+\\d{1,9} ++\\d{1,9})*+)(?:\\s(.*))?");

    private static final Pattern FIRST_LINE =
            Pattern.compile("\\s*+(T\\d++\\t\\S++ \\d++ \\d++[\\d ;]*+\\t|(R\\d++|\\*)\\t\\S++ \\S*T\\d)");

    /** What projects call a mention when they give it no entity type. */
    private static final Pattern UNTYPED = Pattern.compile("(?i)mention|markable|entity");

    private final Source source;
    private final Supplier<String> textFile;
    private final RelationLabels labels;
    private boolean done;

    /** A line of the file: {@code R1}, {@code Coreference}, and the rest. */
    private record Line(String id, String label, String rest, int number) {
        char kind() {
            return id.charAt(0);
        }

        /** What it points to, without the roles: {@code T2} for {@code Arg1:T2}. */
        List<String> arguments() {
            return Stream.of(rest.strip().split("\\s++"))
                    .map(argument -> argument.substring(argument.indexOf(':') + 1))
                    .toList();
        }
    }

    /** {@code textFile} gives the content of the {@code .txt} file. */
    public BratReader(Source source, Supplier<String> textFile, RelationLabels labels) {
        this.source = source;
        this.textFile = textFile;
        this.labels = labels;
    }

    /** Whether a file begins with a line of brat's. */
    public static boolean begins(String head) {
        return FIRST_LINE.matcher(head).lookingAt();
    }

    @Override
    public @Nullable ParsedDocument next() {
        if (done) {
            return null;
        }
        done = true;
        String text = textFile.get();
        List<Line> lines = lines();
        MentionGraph graph = new MentionGraph(source, text);
        Map<String, Integer> mentions = addMentions(lines, text, graph);
        for (Line line : lines) {
            // An event stands for its trigger: E1 Sale:T3 Seller:T1.
            Integer trigger = line.kind() == 'E'
                    ? mentions.get(line.label().substring(line.label().indexOf(':') + 1))
                    : null;
            if (trigger != null) {
                mentions.put(line.id(), trigger);
            }
        }
        for (Line line : lines) {
            switch (line.kind()) {
                case 'R', '*' -> addRelation(line, mentions, graph);
                case 'E' -> graph.skip("the arguments of events", line.number());
                case 'N' -> graph.skip("normalisations", line.number());
                case '#' -> graph.skip("notes", line.number());
                default -> {}
            }
        }
        Annotated annotated = graph.finish(source.nextId(), Map.of(OffsetChains.PROVISIONAL_WORDS, ""), 1);
        return new ParsedDocument(annotated, source.name, 1, false);
    }

    private List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (String text = source.next(); text != null; text = source.next()) {
            if (text.isBlank()) {
                continue;
            }
            Matcher line = LINE.matcher(text.strip());
            if (!line.matches()) {
                throw source.error(
                        source.line(),
                        "expected an id such as T1 or R1, a tab and an annotation, but found " + Excerpt.of(text));
            }
            if ("*#".indexOf(line.group(1).charAt(0)) < 0 && !ids.add(line.group(1))) {
                throw source.error(source.line(), "the id " + Excerpt.bare(line.group(1)) + " is used twice");
            }
            lines.add(new Line(line.group(1), line.group(2), line.group(3), source.line()));
            source.checkWords(lines.size(), source.line());
        }
        return lines;
    }

    /** Returns the number of each mention under its id. */
    private Map<String, Integer> addMentions(List<Line> lines, String text, MentionGraph graph) {
        List<Line> marked = lines.stream().filter(line -> line.kind() == 'T').toList();
        Map<String, Map<String, String>> features = new HashMap<>();
        marked.forEach(line -> features.put(
                line.id(),
                new HashMap<>(Map.of("etype", UNTYPED.matcher(line.label()).matches() ? "" : line.label()))));
        for (Line line : lines) {
            if (line.kind() == 'A' || line.kind() == 'M') {
                String[] targetAndValue = line.rest().strip().split("\\s++", 2);
                Map<String, String> own = features.get(targetAndValue[0]);
                if (own == null) {
                    graph.skip("attributes of anything but a mention", line.number());
                } else {
                    own.put(line.label(), targetAndValue.length > 1 ? targetAndValue[1] : "true");
                }
            }
        }
        List<List<OffsetRange>> places =
                BratOffsets.place(marked.stream().map(this::textBound).toList(), text, source);
        Map<String, Integer> mentions = new HashMap<>();
        for (Line line : marked) {
            mentions.put(
                    line.id(),
                    graph.add(places.get(mentions.size()), features.getOrDefault(line.id(), Map.of()), line.number()));
        }
        return mentions;
    }

    private BratOffsets.TextBound textBound(Line line) {
        Matcher fields = TEXT_BOUND.matcher(line.rest());
        if (!fields.matches()) {
            throw source.error(
                    line.number(),
                    "expected a type and offsets, as in 'person 0 3' or 'person 0 3;8 11', but found "
                            + Excerpt.of(line.label() + line.rest()));
        }
        List<OffsetRange> fragments = new ArrayList<>();
        for (String fragment : fields.group(1).split(";", -1)) {
            String[] ends = fragment.strip().split(" ++", -1);
            OffsetRange range = new OffsetRange(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]));
            if (range.end() < range.start()) {
                throw source.error(line.number(), "the span " + fragment.strip() + " ends before it begins");
            }
            fragments.add(range);
        }
        return new BratOffsets.TextBound(fragments, fields.group(2) == null ? "" : fields.group(2), line.number());
    }

    private void addRelation(Line line, Map<String, Integer> mentions, MentionGraph graph) {
        if (!labels.isCoreference(line.label())) {
            graph.skipRelation(line.label(), line.number());
            return;
        }
        List<Integer> joined = new ArrayList<>();
        for (String id : line.arguments()) {
            Integer mention = mentions.get(id);
            if (mention == null) {
                throw source.error(
                        line.number(), "this relation names " + Excerpt.of(id) + ", and no mention has that id");
            }
            joined.add(mention);
            graph.link(joined.get(0), mention);
        }
        if (line.kind() == 'R' && joined.size() != 2) {
            throw source.error(line.number(), "a relation has two arguments, and this one has " + joined.size());
        }
    }
}
