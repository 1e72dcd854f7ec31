package org.arpent.format.sacr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.conll.Row;
import org.arpent.format.tool.WritableMentions;
import org.arpent.support.io.Json;

/** Writes one document for SACR. The format has no escapes, so a few characters of the text cannot stay as they are. */
public final class SacrWriter {
    private static final Pattern CHAIN_NAME = Pattern.compile("(?!e\\d++$)[A-Za-z][-\\w]*+");
    private static final int LONGEST_NAME = 24;

    /** A letter that SACR does not take for part of a word. A text that has one is annotated by characters. */
    private static final Pattern FOREIGN_LETTER = Pattern.compile("(?iu)[\\p{L}&&[^a-zß-ÿœα-ω]]");

    private final String text;
    private final Consumer<String> losses;
    private final StringBuilder out = new StringBuilder();
    private final Map<String, String> names = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    /** Where the open mentions end, the innermost first. */
    private final Deque<Integer> open = new ArrayDeque<>();

    private int at;

    private SacrWriter(String text, Consumer<String> losses) {
        this.text = text;
        this.losses = losses;
    }

    /** The content of the file. {@code losses} is told of what is changed or left out. */
    public static String write(Annotated annotated, Consumer<String> losses) {
        Document document = annotated.document();
        SacrWriter writer = new SacrWriter(document.text().stripTrailing(), losses);
        writer.comment("textid", document.id());
        Object title = Json.parse(document.attributes()
                        .getOrDefault(SacrReader.TITLE, "null")
                        .getBytes(UTF_8))
                .value();
        writer.comment("title", title == null ? "" : title.toString());
        WritableMentions.of(annotated, "sacr", false, losses).forEach(writer::open);
        writer.closeUpTo(writer.text.length());
        return writer.out + "\n\n#TOKENIZATION-TYPE:"
                + (FOREIGN_LETTER.matcher(writer.text).find() ? 3 : 2) + "\n";
    }

    private void comment(String field, String value) {
        String line = Row.flatten(value);
        out.append(line.isEmpty() ? "" : "#" + field + ":" + line + "\n\n");
    }

    private void open(WritableMentions.Mention mention) {
        closeUpTo(mention.start());
        if (!open.isEmpty() && open.getFirst() < mention.end()) {
            losses.accept("sacr cannot hold mentions that cross; the later is left out");
            return;
        }
        String type = Row.flatten(mention.type()).replace('\\', '/').replace("\"", "\\\"");
        out.append('{').append(names.computeIfAbsent(mention.entity(), id -> name(mention)));
        out.append(type.isEmpty() ? " " : ":type=\"" + type + "\" ");
        open.push(mention.end());
    }

    /** Annotators find a chain by its name, so one whose id is a number, as in e12, is called after its first mention. */
    private String name(WritableMentions.Mention first) {
        String name = first.entity();
        if (!CHAIN_NAME.matcher(name).matches()) {
            String words = text.substring(first.start(), Math.min(first.end(), first.start() + LONGEST_NAME));
            name = Normalizer.normalize(words, Normalizer.Form.NFD)
                    .replaceAll("\\p{M}", "")
                    .replaceAll("\\W++", " ")
                    .strip()
                    .replace(' ', '_');
        }
        while (name.isEmpty() || !taken.add(name)) {
            name = (name.isEmpty() ? "M" : name + "_") + (taken.size() + 1);
        }
        return name;
    }

    private void closeUpTo(int end) {
        while (!open.isEmpty() && open.getFirst() <= end) {
            copyUpTo(open.getFirst());
            open.pop();
            out.append('}');
        }
        copyUpTo(end);
    }

    private void copyUpTo(int end) {
        while (at < end) {
            char c = text.charAt(at);
            if (Character.isWhitespace(c)) {
                int start = at;
                while (at < end && Character.isWhitespace(text.charAt(at))) {
                    at++;
                }
                spaces(text.substring(start, at), start == 0);
                continue;
            }
            if (c == '{' || c == '}') {
                losses.accept("sacr cannot hold braces in the text, so they are written as parentheses");
            } else if (c == '#' && (out.isEmpty() || out.indexOf("\n\n", out.length() - 2) >= 0)) {
                respace("\\n\n");
            } else if (c == 'n' && !out.isEmpty() && out.charAt(out.length() - 1) == '\\') {
                respace(" ");
            }
            out.append(c == '{' ? '(' : c == '}' ? ')' : c);
            at++;
        }
    }

    /** A mention may not run across paragraphs, so within one a blank line is two line breaks. */
    private void spaces(String spaces, boolean first) {
        String plain = spaces.replace("\r\n", "\n").replace('\r', '\n');
        String written = plain;
        if (first) {
            written = "";
        } else if (open.isEmpty() && plain.indexOf('\n') != plain.lastIndexOf('\n')) {
            written = "\n\n";
        }
        String marked = open.isEmpty() && written.equals("\n\n") ? written : written.replace("\n", "\\n\n");
        if (written.equals(spaces)) {
            out.append(marked);
        } else {
            respace(marked);
        }
    }

    private void respace(String written) {
        losses.accept("sacr cannot hold all the spaces and line ends of the text as they are, so some offsets move");
        out.append(written);
    }
}
