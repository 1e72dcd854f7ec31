package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.format.prose.Block.Kind;
import org.arpent.format.prose.SpeakerNames.Likeness;

/**
 * Finds who wrote each part of a mail in plain text. Lines behind {@code >} are by whoever "wrote:" above them, and those
 * below a header are by its sender. Where nothing names a quoted writer, the marks stand for the name: {@code >>}.
 */
final class QuotedMail {
    private static final Pattern MARKS = Pattern.compile("(?:>(?![\\d=])\\h*+)++");
    private static final Pattern FIELD =
            Pattern.compile("\\*{0,2}+([\\p{L}][\\p{L} -]{0,30}?)\\h?:\\*{0,2}+\\h*+(.*+)");

    /** "-----Original Message-----", or a rule. */
    private static final Pattern SEPARATOR = Pattern.compile("-{3,}+[^-]{0,40}+-{3,}+|[-_]{10,}+");

    private static final Pattern ATTRIBUTION =
            Pattern.compile("(.{1,200}?),?\\h++" + LayoutWords.anyOf("wrote") + "\\h?:");
    private static final Pattern DATED = Pattern.compile(LayoutWords.anyOf("on") + "\\h.*\\d.*");

    /** All up to the end of the last time or year, or else a day such as "On Monday,". */
    private static final Pattern DATE = Pattern.compile(
            "^[^<@]*(?:\\d[:h]\\d\\d|\\b\\d{4}|/\\d\\d)\\b(?:\\h?[AaPp]\\.?[Mm]\\b\\.?)?(?:\\h[A-Z]{3,4}(?=,))?,?\\h++|^"
                    + LayoutWords.anyOf("on") + "\\h[^<@]*,\\h++");

    private static final Pattern ADDRESS =
            Pattern.compile("\\h*+[<\\[(](?:mailto:)?\\h*+([^\\s<>\\[\\]]++)(?<=[^\\s]).*");

    private final String source;
    private final Outline outline;

    /** The lines without their marks; a line that has nothing else is left out. And how many marks each had. */
    private final List<Line> lines = new ArrayList<>();

    private final List<Integer> depths = new ArrayList<>();
    private final Map<Integer, String> writers = new HashMap<>(Map.of(0, ""));
    private final List<Block> parts = new ArrayList<>();

    /** Whether even the lines that have no mark are quoted from here on. */
    private boolean belowReply;

    private QuotedMail(String source, Outline outline, BitSet marks) {
        this.source = source;
        this.outline = outline;
        boolean afterBlank = false;
        for (Line line : Line.all(source)) {
            Matcher mark = MARKS.matcher(source).region(line.start(), line.end());
            int start = mark.lookingAt() ? mark.end() : line.start();
            marks.set(line.start(), start);
            if (start < line.end()) {
                lines.add(new Line(start, line.end(), line.opens() || afterBlank));
                depths.add((int) source.substring(line.start(), start)
                        .chars()
                        .filter(c -> c == '>')
                        .count());
            }
            afterBlank = start == line.end();
        }
    }

    /** Whether a word names a field of a mail's header. */
    static boolean isField(String word) {
        return Stream.of("sender", "recipient", "subject", "sent", "header")
                .anyMatch(kind -> LayoutWords.has(kind, word));
    }

    /**
     * Cuts a mail into stretches that have one writer each, and the notes between them. A note is a header, or a line that
     * says who is quoted.
     *
     * @param outline gains the subject as its title
     * @param marks gains the places of the marks that quote
     */
    static List<Block> parts(String source, Outline outline, BitSet marks) {
        QuotedMail mail = new QuotedMail(source, outline, marks);
        boolean joins = false;
        for (int i = 0; i < mail.lines.size(); ) {
            int after = Math.max(mail.readHeader(i), mail.readAttribution(i));
            boolean signature = mail.text(i).equals("--");
            if (after > i) {
                mail.parts.add(new Block(
                        Kind.NOTE,
                        mail.lines.get(i).start(),
                        mail.lines.get(after - 1).end()));
            } else if (!signature) {
                mail.addLine(i, joins && mail.depths.get(i).equals(mail.depths.get(i - 1)));
            }
            joins = after == i && !signature;
            i = Math.max(after, i + 1);
        }
        return mail.parts;
    }

    private void addLine(int index, boolean joins) {
        int depth = depths.get(index);
        int start = joins
                ? parts.remove(parts.size() - 1).start()
                : lines.get(index).start();
        Kind kind = depth > 0 || belowReply ? Kind.QUOTATION : Kind.PARAGRAPH;
        parts.add(new Block(kind, start, lines.get(index).end(), 0, writers.getOrDefault(depth, ">".repeat(depth))));
    }

    /** Returns the index after the header that begins on a line, or that line's if none does. */
    private int readHeader(int first) {
        boolean separated = SEPARATOR.matcher(text(first)).matches();
        if (!separated && !lines.get(first).opens() && !(text(first).contains("@") && isSender(first))) {
            return first;
        }
        Map<String, String> fields = new HashMap<>();
        int from = first + (separated ? 1 : 0);
        int after = from;
        for (;
                after < Math.min(lines.size(), from + 100)
                        && (after == from || !lines.get(after).opens());
                after++) {
            Matcher field = FIELD.matcher(text(after));
            if (field.matches() && (isField(field.group(1)) || field.group(1).contains("-"))) {
                Stream.of("sender", "recipient", "subject", "sent")
                        .filter(kind -> LayoutWords.has(kind, field.group(1)))
                        .forEach(kind -> fields.put(kind, field.group(2)));
            } else if (after == from || !isFolded(after)) {
                break;
            }
        }
        String sender = fields.getOrDefault("sender", "");
        // A ticket says "From" and "To" too.
        boolean mail = fields.containsKey("subject")
                || fields.containsKey("sent")
                || (sender.contains("@") && after > from + 1);
        if (sender.isEmpty() || !mail) {
            return first;
        }
        outline.setTitle(parts.isEmpty() ? fields.getOrDefault("subject", "") : "");
        setWriter(depths.get(from), name(sender));
        return after;
    }

    /** Whether a line goes on with the field above it, as a long list of recipients does. */
    private boolean isFolded(int index) {
        return text(index).contains("@") || source.charAt(lines.get(index).start() - 1) == '\t';
    }

    private boolean isSender(int index) {
        Matcher field = FIELD.matcher(text(index));
        return field.matches() && LayoutWords.has("sender", field.group(1));
    }

    /** The same for "On Monday, Ben Cole wrote:", which may be wrapped. */
    private int readAttribution(int first) {
        String text = text(first);
        int after = first + 1;
        if (!text.endsWith(":")
                && after < lines.size()
                && !lines.get(after).opens()
                && DATED.matcher(text).matches()) {
            text += " " + text(after++);
        }
        Matcher attribution = ATTRIBUTION.matcher(text);
        if (!text.endsWith(":") || after == lines.size() || !attribution.matches()) {
            return first;
        }
        String who = attribution.group(1);
        boolean addressed = who.contains("@");
        boolean marked = depths.get(after) > depths.get(first);
        String name = name(DATE.matcher(who).replaceFirst(""));
        boolean named = addressed || SpeakerNames.likeness(name) == Likeness.NAME;
        if (!named || !(marked || (addressed && DATED.matcher(who).matches()))) {
            return first;
        }
        setWriter(depths.get(first) + (marked ? 1 : 0), name);
        return after;
    }

    private void setWriter(int depth, String name) {
        writers.keySet().removeIf(deeper -> deeper > depth);
        writers.put(depth, name);
        belowReply |= depth == 0 && !parts.isEmpty();
    }

    /** The name beside an address, or else the address. */
    private static String name(String mailbox) {
        Matcher address = ADDRESS.matcher(mailbox);
        return SpeakerNames.name(address.matches() ? address.group(1) : address.replaceFirst(""));
    }

    private String text(int index) {
        return lines.get(index).in(source);
    }
}
