package org.arpent.rewrite.chunk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.language.Lexicon;

/**
 * The lines that go before a piece's body. They assert nothing:
 *
 * <pre>
 * Nordwind's hard year &gt; Jobs
 * Nordwind Energy; Henrik Aalto
 * </pre>
 *
 * <p>Add the most needed part first: one that would pass the size is left out. For one thread.
 */
public final class Context {
    private static final Pattern SPACES = Pattern.compile("[\\s\\v]+");

    /** Each name is looked for in the body, so a bound keeps time linear in a huge piece. */
    private static final int MOST_TRIED = 500;

    private final ToIntFunction<String> length;
    private final int size;
    private final List<String> path = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<String> lastLines = new ArrayList<>();

    public Context(ToIntFunction<String> length, int size) {
        this.length = length;
        this.size = size;
    }

    static String oneLine(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    /** Adds what the body goes on from: the speaker whose turn it is, or a table's header. */
    public void addLine(String line) {
        add(lastLines, lastLines.size(), line);
    }

    /** Adds the title and then the headings, the nearest first; but none if the body has them all as lines of its own. */
    public void addPath(String title, List<String> headings, String body) {
        String first = oneLine(title);
        List<String> opening = body.lines()
                .filter(line -> !line.isBlank())
                .limit(headings.size() + 1L)
                .map(line -> oneLine(line.replace('#', ' ')))
                .toList();
        if ((first.isEmpty() || opening.contains(first)) && opening.containsAll(headings)) {
            return;
        }
        add(path, 0, first);
        int afterTitle = path.size();
        for (int i = headings.size() - 1; i >= 0; i--) {
            add(path, afterTitle, headings.get(i));
        }
    }

    /** Adds the names, except those whose words all stand in the body or the context already. */
    public void addNames(List<String> candidates, String body) {
        String held = Lexicon.key(text() + "\n" + body);
        for (String name : candidates.subList(0, Math.min(candidates.size(), MOST_TRIED))) {
            String key = Lexicon.key(name);
            String before = held;
            if (!Arrays.stream(key.split(" ")).allMatch(word -> holds(before, word))
                    && add(names, names.size(), oneLine(name))) {
                held += "\n" + key;
            }
        }
    }

    private static boolean holds(String text, String word) {
        for (int at = text.indexOf(word); at >= 0 && !word.isEmpty(); at = text.indexOf(word, at + 1)) {
            if (!isInWord(text, at - 1) && !isInWord(text, at + word.length())) {
                return true;
            }
        }
        return word.isEmpty();
    }

    private static boolean isInWord(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
    }

    private boolean add(List<String> parts, int index, String part) {
        if (part.isEmpty()) {
            return false;
        }
        parts.add(index, part);
        boolean fits = length.applyAsInt(text()) <= size;
        if (!fits) {
            parts.remove(index);
        }
        return fits;
    }

    public String text() {
        return Stream.concat(Stream.of(String.join(" > ", path), String.join("; ", names)), lastLines.stream())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
