package org.arpent.format.sacr;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.format.align.OffsetChains;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.align.OffsetTokeniser;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.format.tool.MentionGraph;
import org.arpent.support.io.Excerpt;
import org.arpent.support.io.Json;
import org.jspecify.annotations.Nullable;

/**
 * Reads one SACR file. A mention stands between braces, after the name of its chain and any properties:
 *
 * <pre>
 * {Lea:type="person" Lea} waved. {Lea She} left.
 * </pre>
 *
 * A blank line ends a paragraph. Any other line end is a space, and {@code \n} written out is a line break. A line that
 * begins with {@code #} is a comment.
 */
public final class SacrReader implements DocumentReader {
    /** The attribute that holds {@code #title}, which is that of a JSON document's {@code title}. */
    public static final String TITLE = Json.KEPT + "title";

    private static final Pattern NAME = Pattern.compile("(?U)\\{([-\\w]++):?");
    private static final Pattern PROPERTY = Pattern.compile("(?U)(\\w++)=(?:(\\w++)|\"((?:\\\\\"|[^\"])*+)\")[,;]?");
    private static final Pattern METADATA = Pattern.compile("#(textid|title)\\s*+:\\s*+(.+)");

    /** SACR saves under the name of the text that it opened, so its files are often called {@code .txt}. */
    private static final Pattern SIGN =
            Pattern.compile("(?m)^#TOKENIZATION-TYPE:\\d|\\{[-\\w]++:\\w++=\"[^\"\\n]*+\"(,\\w++=| \\S)|\\{M\\d++ \\S");

    /** Values are chosen by their first letter in SACR, so schemas put a key before them, as in {@code p PER}. */
    private static final Pattern SHORTCUT = Pattern.compile("^\\p{Alnum} (?=\\S)");

    private final Source source;
    private final StringBuilder text = new StringBuilder();
    private final Deque<Opening> open = new ArrayDeque<>();
    private final Map<Opening, Integer> ends = new LinkedHashMap<>();
    private final Map<String, String> metadata = new HashMap<>();
    private int openings;
    private boolean done;

    /** The opening brace with this number, where the text has so many characters. */
    private record Opening(int number, String chain, Map<String, String> properties, int start, int line) {}

    public SacrReader(Source source) {
        this.source = source;
    }

    /** Whether the beginning of a file shows SACR's marks. */
    public static boolean isIn(String head) {
        return SIGN.matcher(head).find();
    }

    @Override
    public @Nullable ParsedDocument next() {
        if (done) {
            return null;
        }
        done = true;
        readLines();
        MentionGraph graph = new MentionGraph(source, text.toString());
        Map<String, Integer> firsts = new HashMap<>();
        ends.forEach((opening, end) -> {
            int mention =
                    graph.add(List.of(new OffsetRange(opening.start(), end)), opening.properties(), opening.line());
            int first = firsts.computeIfAbsent(opening.chain(), chain -> mention);
            graph.link(first, mention);
            graph.name(mention, opening.chain());
        });
        Map<String, String> attributes = new HashMap<>(Map.of(OffsetChains.PROVISIONAL_WORDS, ""));
        if (metadata.containsKey("title")) {
            attributes.put(TITLE, Json.print(metadata.get("title")));
        }
        return new ParsedDocument(
                graph.finish(metadata.getOrDefault("textid", source.nextId()), attributes, 1), source.name, 1, false);
    }

    private void readLines() {
        String separator = "";
        boolean afterBreak = false;
        for (String line = source.next(); line != null; line = source.next()) {
            String content = afterBreak ? line.stripTrailing() : line.strip();
            if (content.isEmpty() || (content.startsWith("#") && !afterBreak)) {
                Matcher field = METADATA.matcher(content);
                if (field.matches()) {
                    metadata.putIfAbsent(field.group(1), field.group(2));
                }
                requireClosed();
                separator = text.isEmpty() ? "" : DocumentBuilder.PARAGRAPH_BREAK;
                afterBreak = false;
            } else {
                text.append(separator);
                readContent(content);
                source.checkCharacters(text.length(), source.line());
                afterBreak = content.endsWith("\\n");
                separator = afterBreak ? "" : " ";
            }
        }
        requireClosed();
    }

    private void readContent(String line) {
        Matcher name = NAME.matcher(line);
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            if (c == '{' && name.region(at, line.length()).lookingAt()) {
                at = open(name.group(1), line, name.end());
            } else if (c == '}') {
                close();
            } else if (line.startsWith("\\n", at)) {
                text.append('\n');
                at++;
            } else {
                text.append(c);
            }
        }
    }

    /** Reads the properties after a chain's name, and returns the index of the space that ends them. */
    private int open(String chain, String line, int from) {
        Map<String, String> properties = new HashMap<>();
        Matcher property = PROPERTY.matcher(line);
        int at = from;
        for (; property.region(at, line.length()).lookingAt(); at = property.end()) {
            String value = property.group(2) != null
                    ? property.group(2)
                    : property.group(3).replace("\\\"", "\"");
            properties.put(property.group(1), SHORTCUT.matcher(value).replaceFirst(""));
        }
        if (at < line.length() && !OffsetTokeniser.isSpace(line.charAt(at))) {
            throw source.error(
                    source.line(),
                    "expected a property or a space after the chain's name " + Excerpt.of(chain) + ", but found "
                            + Excerpt.of(line.substring(at)));
        }
        open.push(new Opening(openings++, chain, properties, text.length(), source.line()));
        source.checkNesting(open.size(), chain, source.line());
        return at;
    }

    private void close() {
        if (open.isEmpty()) {
            throw source.error(source.line(), "a mention is closed here but was never opened");
        }
        Opening opening = open.pop();
        if (new OffsetRange(opening.start(), text.length()).trimmed(text).isEmpty()) {
            source.warnOnce(source.line(), "a mention without text is left out");
        } else {
            ends.put(opening, text.length());
        }
    }

    private void requireClosed() {
        if (!open.isEmpty()) {
            throw source.error(
                    open.getLast().line(),
                    "a mention of chain " + Excerpt.bare(open.getLast().chain())
                            + " is opened here but not closed in its paragraph");
        }
    }
}
