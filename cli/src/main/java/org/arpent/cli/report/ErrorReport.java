package org.arpent.cli.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.document.Span;
import org.arpent.evaluate.Diagnosis;
import org.arpent.evaluate.Mistake;
import org.arpent.evaluate.Mistake.Kind;
import org.arpent.evaluate.Settings;

/**
 * The mistakes of a corpus, counted by kind and type, with examples in context.
 *
 * @param examples how many to give of each type
 */
public record ErrorReport(Settings settings, List<Diagnosis> documents, int examples, List<String> notes) {
    private static final int CONTEXT_WORDS = 5;
    private static final int MENTION_WORDS = 12;
    private static final int SHOWN_PIECES = 4;

    /** A mistake in the document with that index. */
    record Case(int document, Mistake mistake) {}

    /** The mistakes of one kind that have some label in common. */
    record Group(String label, List<Case> cases) {
        /** Such as {@code same head word: 12, other head word: 3}. */
        String details() {
            return group(cases, Mistake::detail).stream()
                    .filter(group -> !group.label.isEmpty())
                    .map(group -> group.label + ": " + group.cases.size())
                    .collect(Collectors.joining(", "));
        }
    }

    /** A mention between the words around it in its sentence, which is counted from 1. */
    record Quote(int sentence, String before, String text, String after) {}

    static String title(Kind kind) {
        return switch (kind) {
            case MISSING_MENTION -> "Missing mentions";
            case EXTRA_MENTION -> "Extra mentions";
            case WRONG_BOUNDARY -> "Wrong boundaries";
            case SPLIT_ENTITY -> "Split entities";
            case MERGED_ENTITY -> "Merged entities";
            case MISSED_LINK -> "Missed links";
            case WRONG_LINK -> "Wrong links";
        };
    }

    String meaning(Kind kind) {
        return switch (kind) {
            case MISSING_MENTION -> unmatched(kind, "key", "response");
            case EXTRA_MENTION -> unmatched(kind, "response", "key");
            case WRONG_BOUNDARY -> "found, but with other words than in the key";
            case SPLIT_ENTITY -> "one in the key, several in the response; by type of first mention";
            case MERGED_ENTITY -> "several in the key, one in the response; by type of first mention";
            case MISSED_LINK -> "in the key only (MUC's recall errors); by anaphor -> antecedent";
            case WRONG_LINK -> "in the response only (MUC's precision errors); by anaphor -> antecedent";
        };
    }

    /** Where singletons are dropped, a mention that the other side has as one goes unmatched too. */
    private String unmatched(Kind kind, String side, String other) {
        List<Case> cases =
                types(kind).stream().flatMap(type -> type.cases.stream()).toList();
        long singletons =
                cases.stream().filter(each -> !each.mistake.detail().isEmpty()).count();
        return singletons == 0
                ? "in the %s, with nothing like them in the %s".formatted(side, other)
                : "%s in the %s only; %s in the %s too, but as singletons, which are not scored"
                        .formatted(cases.size() - singletons, side, singletons, other);
    }

    /** Whether the mention at an index of a mistake is the key's, and not the response's. */
    static boolean isInKey(Kind kind, int index) {
        return switch (kind) {
            case MISSING_MENTION, SPLIT_ENTITY, MISSED_LINK -> true;
            case EXTRA_MENTION, MERGED_ENTITY, WRONG_LINK -> false;
            case WRONG_BOUNDARY -> index == 0;
        };
    }

    /** What the mention at an index of a mistake is. */
    static String role(Kind kind, int index) {
        return switch (kind) {
            case MISSING_MENTION -> "key";
            case EXTRA_MENTION -> "response";
            case WRONG_BOUNDARY -> index == 0 ? "key" : "response";
            case SPLIT_ENTITY, MERGED_ENTITY -> "piece " + (index + 1);
            case MISSED_LINK, WRONG_LINK -> index == 0 ? "antecedent" : "anaphor";
        };
    }

    /** Every kind of mistake, the commonest first. */
    List<Kind> kinds() {
        Map<Kind, Long> counts = documents.stream()
                .flatMap(document -> document.mistakes().stream())
                .collect(Collectors.groupingBy(Mistake::kind, Collectors.counting()));
        return Stream.of(Kind.values())
                .sorted(Comparator.comparing(kind -> -counts.getOrDefault(kind, 0L)))
                .toList();
    }

    /** The mistakes of a kind by type, the commonest first. */
    List<Group> types(Kind kind) {
        List<Case> cases = new ArrayList<>();
        for (int d = 0; d < documents.size(); d++) {
            for (Mistake mistake : documents.get(d).mistakes()) {
                if (mistake.kind() == kind) {
                    cases.add(new Case(d, mistake));
                }
            }
        }
        return group(cases, Mistake::type);
    }

    private static List<Group> group(List<Case> cases, Function<Mistake, String> label) {
        Map<String, List<Case>> groups = cases.stream()
                .collect(Collectors.groupingBy(c -> label.apply(c.mistake), TreeMap::new, Collectors.toList()));
        return groups.entrySet().stream()
                .map(entry -> new Group(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing(group -> -group.cases.size()))
                .toList();
    }

    static int count(List<Group> types) {
        return types.stream().mapToInt(group -> group.cases.size()).sum();
    }

    /** Examples from all over the corpus, not only its first document. */
    List<Case> sample(Group group) {
        int size = Math.min(examples, group.cases.size());
        return IntStream.range(0, size)
                .mapToObj(i -> group.cases.get((int) ((long) i * group.cases.size() / size)))
                .toList();
    }

    /** The mentions that an example shows. An entity in many pieces shows its first few. */
    static List<Span> shown(Case example) {
        return example.mistake.mentions().stream().limit(SHOWN_PIECES).toList();
    }

    Quote quote(Case example, Span span) {
        Diagnosis document = documents.get(example.document);
        List<Integer> starts = document.sentenceStarts();
        int found = Collections.binarySearch(starts, span.start());
        int sentence = found >= 0 ? found : -found - 2;
        int end = sentence + 1 < starts.size()
                ? starts.get(sentence + 1)
                : document.words().size();
        String text = span.parts().stream()
                .map(part -> part.size() <= MENTION_WORDS
                        ? words(document, part.start(), part.end())
                        : words(document, part.start(), part.start() + MENTION_WORDS / 2) + " ... "
                                + words(document, part.end() - MENTION_WORDS / 3, part.end()))
                .collect(Collectors.joining(" ... "));
        return new Quote(
                sentence + 1,
                words(document, Math.max(starts.get(sentence), span.start() - CONTEXT_WORDS), span.start()),
                text.isEmpty() ? "(zero)" : text,
                words(document, span.end(), Math.max(span.end(), Math.min(end, span.end() + CONTEXT_WORDS))));
    }

    private static String words(Diagnosis document, int from, int to) {
        return document.words().subList(from, to).stream()
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
    }

    public String text() {
        ReportTable summary = new ReportTable(3, List.of("Kind", "Count", "Meaning"));
        StringBuilder sections = new StringBuilder();
        for (Kind kind : kinds()) {
            List<Group> types = types(kind);
            summary.add(List.of(title(kind), "%5s".formatted(count(types)), meaning(kind)));
            sections.append(types.isEmpty() ? "" : "\n" + title(kind) + ": " + count(types) + "\n");
            for (Group type : types) {
                String details = type.details().isEmpty() ? "" : "  (" + type.details() + ")";
                sections.append("%7s  %s%s\n".formatted(type.cases.size(), type.label, details));
                sample(type).forEach(example -> sections.append(text(example).indent(9)));
            }
        }
        return ScoreReport.describe(settings) + "Documents: " + documents.size() + "\n\n" + summary.text() + sections
                + ScoreReport.noteLines(notes);
    }

    private String text(Case example) {
        List<Span> spans = shown(example);
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < spans.size(); i++) {
            Quote quote = quote(example, spans.get(i));
            rows.add(List.of(
                    i == 0 ? "-" : "",
                    documents.get(example.document).id() + ", sentence " + quote.sentence,
                    role(example.mistake.kind(), i) + ":",
                    (quote.before + " [" + quote.text + "] " + quote.after).strip()));
        }
        ReportTable table = new ReportTable(4, rows.get(0));
        rows.stream().skip(1).forEach(table::add);
        return table.text();
    }

    public JsonObject json() {
        JsonObject counts = new JsonObject();
        List<JsonObject> rows = new ArrayList<>();
        for (Kind kind : kinds()) {
            List<Group> types = types(kind);
            counts.with(JsonObject.name(kind), count(types));
            for (Group type : types) {
                JsonObject details = new JsonObject();
                group(type.cases, Mistake::detail).stream()
                        .filter(group -> !group.label.isEmpty())
                        .forEach(group -> details.with(group.label, group.cases.size()));
                rows.add(new JsonObject()
                        .with("kind", kind)
                        .with("type", type.label)
                        .with("count", type.cases.size())
                        .with("details", details)
                        .with("examples", sample(type).stream().map(this::json).toList()));
            }
        }
        return new JsonObject()
                .with("settings", ScoreReport.json(settings))
                .with("documents", documents.size())
                .with("counts", counts)
                .with("rows", rows)
                .with("notes", notes);
    }

    private JsonObject json(Case example) {
        List<JsonObject> mentions = new ArrayList<>();
        for (Span span : example.mistake.mentions()) {
            Quote quote = quote(example, span);
            mentions.add(new JsonObject()
                    .with("role", role(example.mistake.kind(), mentions.size()))
                    .with("sentence", quote.sentence - 1)
                    .with("start", span.start())
                    .with("end", span.end())
                    .with("before", quote.before)
                    .with("text", quote.text)
                    .with("after", quote.after));
        }
        return new JsonObject()
                .with("document", documents.get(example.document).id())
                .with("detail", example.mistake.detail())
                .with("mentions", mentions);
    }
}
