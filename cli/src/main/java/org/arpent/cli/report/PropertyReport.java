package org.arpent.cli.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.audit.Counterexample;
import org.arpent.audit.Finding;
import org.arpent.audit.Mentions;
import org.arpent.audit.Property;
import org.arpent.audit.Study;
import org.arpent.metric.Metric;

/**
 * Which score breaks which property, how often, and on what.
 *
 * @param census the findings over all partitions, for each size from 1 to {@code maxN} in turn
 * @param search the findings of a random search, if there was one
 */
public record PropertyReport(
        Study study, Mentions mentions, int maxN, List<Metric> metrics, List<Finding> census, List<Finding> search) {
    private static final List<Property> PROPERTIES = List.of(Property.values());

    public String text() {
        StringBuilder text = new StringBuilder("All partitions of up to N = %s mentions, %s, in exact arithmetic.\n"
                        .formatted(
                                maxN,
                                mentions == Mentions.SAME ? "the same on all sides" : "of which each side holds any"))
                .append("Convention: ")
                .append(JsonObject.name(study))
                .append(". s(a,b) is the F1 of the response b against the key a.\n\n")
                .append(verdicts().text())
                .append("\nX refuted   . ")
                .append(notRefuted())
                .append("\n\n");
        ReportTable legend = new ReportTable(3, List.of("", "Property", ""));
        PROPERTIES.forEach(p -> legend.add(List.of("%2s".formatted(p.number()), p.formula(), p.title())));
        text.append(legend.text()).append('\n');
        for (Metric metric : metrics) {
            if (PROPERTIES.stream()
                    .allMatch(property -> smallest(metric, property).isEmpty())) {
                text.append(metric.label())
                        .append(": all twelve properties are ")
                        .append(notRefuted())
                        .append(".\n");
            }
        }
        List<String> examples = refuted(this::text);
        if (!examples.isEmpty()) {
            text.append("\nViolations, out of the ordered tuples tested at each size:\n\n")
                    .append(violations().text())
                    .append("\nSmallest counter-examples:\n")
                    .append(String.join("", examples));
        }
        return text.toString();
    }

    private String notRefuted() {
        return "not refuted up to N = " + maxN
                + (search.isEmpty()
                        ? ""
                        : ", nor by " + ReportTable.count(search.get(0).tested()) + " random trials at N = "
                                + search.get(0).n());
    }

    private ReportTable verdicts() {
        ReportTable table = new ReportTable(
                1,
                ReportTable.cells(
                        List.of("Score"),
                        PROPERTIES.stream()
                                .map(p -> "%2s".formatted(p.number()))
                                .toList()));
        for (Metric metric : metrics) {
            table.add(ReportTable.cells(
                    List.of(metric.label()),
                    PROPERTIES.stream()
                            .map(property -> smallest(metric, property).isPresent() ? "X" : ".")
                            .toList()));
        }
        return table;
    }

    private ReportTable violations() {
        Metric any = metrics.get(0);
        List<String> sizes = findings(any, Property.SYMMETRY)
                .map(finding -> (search.contains(finding) ? "random, N = " : "N = ") + finding.n())
                .toList();
        ReportTable table = new ReportTable(2, ReportTable.cells(List.of("Score", "Property"), sizes));
        refuted((metric, example) -> ReportTable.cells(
                        List.of(metric.label(), "" + example.property().number()),
                        findings(metric, example.property())
                                .map(finding -> ReportTable.count(finding.violations()))
                                .toList()))
                .forEach(table::add);
        for (Property property : List.of(Property.SELF_IS_ONE, Property.SYMMETRY, Property.TRIANGLE)) {
            table.add(ReportTable.cells(
                    List.of("tested", List.of("singly", "pairs", "triples").get(property.arity() - 1)),
                    findings(any, property)
                            .map(f -> ReportTable.count(f.tested()))
                            .toList()));
        }
        return table;
    }

    private String text(Metric metric, Counterexample example) {
        String values = example.values().entrySet().stream()
                .map(value -> value.getKey() + " = " + value.getValue())
                .collect(Collectors.joining("   "));
        return "\n%s, property %s: %s\n  %s\n  %s\n  %s\n"
                .formatted(
                        metric.label(),
                        example.property().number(),
                        example.property().formula(),
                        partitions(example, "   "),
                        values,
                        example.workedOut());
    }

    private static String partitions(Counterexample example, String separator) {
        List<String> named = new ArrayList<>();
        example.partitions().forEach(partition -> named.add(letter(named.size()) + " = " + partition));
        return String.join(separator, named);
    }

    private static String letter(int index) {
        return List.of("a", "b", "c").get(index);
    }

    /** Three tables: the verdicts, the counts and the counter-examples. */
    public String latex() {
        ReportTable examples = new ReportTable(4, List.of("Score", "Property", "Partitions", "Values"));
        refuted((metric, example) -> List.of(
                        metric.label(),
                        "" + example.property().number(),
                        partitions(example, ", "),
                        example.workedOut()))
                .forEach(examples::add);
        String legend = "X: refuted. A dot: " + notRefuted() + ". Convention: " + JsonObject.name(study)
                + ". Mentions: " + JsonObject.name(mentions) + ".";
        return String.join(
                "\n",
                verdicts().latex(legend),
                violations().latex("Violations at each size."),
                examples.latex("Smallest counter-examples."));
    }

    public JsonObject json() {
        return new JsonObject()
                .with("convention", study)
                .with("mentions", mentions)
                .with("max_n", maxN)
                .with(
                        "rows",
                        Stream.concat(
                                        census.stream().map(finding -> json(finding, "exhaustive")),
                                        search.stream().map(finding -> json(finding, "random")))
                                .toList());
    }

    private static JsonObject json(Finding finding, String method) {
        return new JsonObject()
                .with("score", finding.metric().name())
                .with("property", finding.property().number())
                .with("n", finding.n())
                .with("tested", finding.tested())
                .with("violations", finding.violations())
                .with("counterexample", finding.counterexample().map(PropertyReport::json))
                .with("method", method);
    }

    private static JsonObject json(Counterexample example) {
        JsonObject json = new JsonObject();
        for (int i = 0; i < example.partitions().size(); i++) {
            json.with(letter(i), example.partitions().get(i).entities());
        }
        JsonObject values = new JsonObject();
        example.values().forEach((term, value) -> values.with(term, value.toString()));
        return json.with("values", values).with("worked_out", example.workedOut());
    }

    /** Something for each refuted cell of the table, given its smallest counter-example. */
    private <T> List<T> refuted(BiFunction<Metric, Counterexample, T> item) {
        List<T> items = new ArrayList<>();
        for (Metric metric : metrics) {
            for (Property property : PROPERTIES) {
                smallest(metric, property).ifPresent(example -> items.add(item.apply(metric, example)));
            }
        }
        return items;
    }

    private Optional<Counterexample> smallest(Metric metric, Property property) {
        return findings(metric, property)
                .flatMap(finding -> finding.counterexample().stream())
                .min(Comparator.comparing(Counterexample::mentions));
    }

    private Stream<Finding> findings(Metric metric, Property property) {
        return Stream.concat(census.stream(), search.stream())
                .filter(finding -> finding.metric().equals(metric) && finding.property() == property);
    }
}
