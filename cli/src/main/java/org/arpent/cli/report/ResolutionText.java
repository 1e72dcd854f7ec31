package org.arpent.cli.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Quotation;
import org.arpent.Resolution;
import org.jspecify.annotations.Nullable;

/** A result for a person to read: the text with {@code [mentions]1} and {@code {speakers}} marked, then a line for each entity. */
public final class ResolutionText implements NestedMarks.Visitor {
    private static final List<String> COLOURS =
            List.of("34", "31", "32", "35", "36", "33", "1;34", "1;31", "1;32", "1;35", "1;36", "1;33");
    private static final String FAINT = "2";
    private static final String BOLD = "1";
    private static final int MOST_FORMS = 12;

    private final boolean colours;
    private final StringBuilder out = new StringBuilder();
    private final Map<Integer, String> styles = new HashMap<>();
    private final Deque<String> around = new ArrayDeque<>(List.of(""));

    private ResolutionText(boolean colours) {
        this.colours = colours;
    }

    /** With a heading when the document is one of several. */
    public static String of(Resolution resolution, boolean headed, boolean colours) {
        ResolutionText text = new ResolutionText(colours);
        if (headed) {
            text.print("== " + SafeText.line(resolution.document().id()) + " ==", BOLD);
            text.out.append("\n\n");
        }
        text.write(resolution);
        return text.out.toString();
    }

    @Override
    public void text(String text) {
        print(text, around.getFirst());
    }

    @Override
    public void speaker(String name) {
        print(SafeText.brief(name) + ": ", BOLD);
    }

    @Override
    public void quote(Quotation quotation, @Nullable Entity speaker, boolean resumes) {
        if (speaker != null && !resumes) {
            print("{" + SafeText.brief(speaker.name()) + "} ", style(speaker));
        }
    }

    @Override
    public void unquote() {}

    @Override
    public void open(NestedMarks.Mark mark) {
        print("[", style(mark.entity()));
        around.push(styles.getOrDefault(mark.entity().id(), around.getFirst()));
        text(mark.start() == mark.end() ? "∅" : "");
    }

    @Override
    public void close(NestedMarks.Mark mark) {
        around.pop();
        print("]" + mark.entity().id(), style(mark.entity()));
    }

    private void write(Resolution resolution) {
        for (Entity entity : resolution.entities()) {
            if (NestedMarks.isLinked(entity)) {
                styles.put(entity.id(), COLOURS.get(styles.size() % COLOURS.size()));
            }
        }
        NestedMarks.walk(resolution, this);
        while (!out.isEmpty() && Character.isWhitespace(out.charAt(out.length() - 1))) {
            out.setLength(out.length() - 1);
        }
        out.append(out.isEmpty() ? "" : "\n\n").append(resolution.entities().isEmpty() ? "No entities.\n" : "");
        Map<Integer, Entity> byId = NestedMarks.byId(resolution);
        int width = Integer.toString(resolution.entities().size()).length();
        for (Entity entity : resolution.entities()) {
            String number = Integer.toString(entity.id());
            out.append(" ".repeat(Math.max(0, width - number.length())));
            print(number + "  " + SafeText.brief(entity.name()), style(entity));
            print(entity.type().isEmpty() ? "" : " (" + entity.type() + ")", FAINT);
            print(entity.members().isEmpty() ? "" : " = " + members(entity, byId), "");
            print(entity.mentions().size() > 1 ? ": " + forms(entity) : "", "");
            out.append('\n');
        }
    }

    /** Entities of one mention stay in the background. */
    private String style(Entity entity) {
        return styles.getOrDefault(entity.id(), FAINT);
    }

    private void print(String text, String style) {
        String safe = SafeText.printable(text);
        out.append(colours && !style.isEmpty() && !safe.isEmpty() ? "\033[" + style + "m" + safe + "\033[0m" : safe);
    }

    /** The names of those whom a plural stands for. */
    static String members(Entity plural, Map<Integer, Entity> byId) {
        return plural.members().stream()
                .map(byId::get)
                .filter(Objects::nonNull)
                .map(member -> SafeText.brief(member.name()))
                .collect(Collectors.joining(" + "));
    }

    /** The different ways in which an entity is mentioned, with counts. Of too many, its names and the commonest are kept. */
    private static String forms(Entity entity) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Mention mention : entity.mentions()) {
            counts.merge(SafeText.brief(mention.text()), 1, Integer::sum);
        }
        String more = counts.size() > MOST_FORMS ? " | and " + (counts.size() - MOST_FORMS) + " more" : "";
        Comparator<Map.Entry<String, Integer>> namesFirst = Comparator.comparing(form ->
                !form.getKey().equals(entity.name()) && !entity.aliases().contains(form.getKey()));
        List<Map.Entry<String, Integer>> forms = new ArrayList<>(counts.entrySet());
        if (forms.size() > MOST_FORMS) {
            forms.sort(namesFirst.thenComparing(form -> -form.getValue()));
        }
        return forms.stream()
                .limit(MOST_FORMS)
                .map(form -> form.getKey() + (form.getValue() > 1 ? " (" + form.getValue() + ")" : ""))
                .collect(Collectors.joining(" | ", "", more));
    }
}
