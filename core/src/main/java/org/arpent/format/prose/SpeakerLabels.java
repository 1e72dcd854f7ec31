package org.arpent.format.prose;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the labels that say who speaks, such as {@code Ana:}, {@code [00:12] DR. LIM:} or {@code Ben (0:15):}. */
public final class SpeakerLabels {
    private static final String CLOCK = "(?:\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4},?[ T])?"
            + "\\d{1,3}:\\d\\d(?::\\d\\d)?(?:[.,]\\d{1,3})?(?:\\h?[AaPp][Mm]\\b)?";

    /** A time or a range of times, perhaps in brackets. */
    static final String TIME = "[\\[(]?" + CLOCK + "(?:\\h*+(?:-->|[-–])\\h*+" + CLOCK + ")?[\\])]?";

    private static final String WORD = "[\\p{L}\\p{M}\\d.'’_#-]{0,30}+";
    private static final String NAME = "(\\p{L}" + WORD + "(?:\\h(?:(?:de|du|la|le|van|von|der|da|al|bin)\\h){0,2}"
            + "[\\p{Lu}\\d#]" + WORD + "){0,4}?)";

    /** The name ends in a colon, or has nothing but a time after it on its line. */
    private static final Pattern LABEL = Pattern.compile("\\h*+(?:" + TIME + "\\h*+(?:[-–]\\h)?)?" + NAME
            + "(?:(?:\\h*+(?:" + TIME + "|\\([^()\\v]{1,40}+\\)))?\\h?:(?:\\h++|$|(?=[\\p{Lu}<]))"
            + "|(?:\\h{2,}+|\\t|\\h(?=[\\[(]))" + TIME + "\\h*+$)(?:" + TIME + "(?<=[\\])])\\h*+)?");

    /** Words that stand before a colon in letters, front matter and manuals. */
    private static final Set<String> HEADERS = Set.of(
            "attention",
            "author",
            "auteur",
            "bcc",
            "caution",
            "cc",
            "chapter",
            "chapitre",
            "conclusion",
            "copyright",
            "date",
            "description",
            "error",
            "example",
            "exemple",
            "figure",
            "from",
            "hint",
            "important",
            "language",
            "license",
            "location",
            "name",
            "nb",
            "note",
            "notes",
            "objet",
            "part",
            "ps",
            "re",
            "remarque",
            "section",
            "sent",
            "source",
            "step",
            "subject",
            "summary",
            "table",
            "time",
            "tip",
            "title",
            "titre",
            "to",
            "todo",
            "update",
            "usage",
            "version",
            "warning");

    /** A speaker's name, and where the words after the label begin. */
    record Label(String speaker, int end) {}

    private final String text;
    private final boolean lowerCase;

    private SpeakerLabels(String text, boolean lowerCase) {
        this.text = text;
        this.lowerCase = lowerCase;
    }

    /** The labels of a transcript. A word in lower case is one only where most labels are, as in a chat. */
    static SpeakerLabels of(String text) {
        int balance = text.lines()
                .flatMap(line -> match(line, 0, line.length()).stream())
                .mapToInt(label -> isLower(label.speaker()) ? 1 : -1)
                .sum();
        return new SpeakerLabels(text, balance >= 0);
    }

    /** The labels that begin with a capital. */
    static SpeakerLabels capitalised(String text) {
        return new SpeakerLabels(text, false);
    }

    /** The label that begins a line, if any. */
    Optional<Label> at(int start, int lineEnd) {
        return match(text, start, lineEnd).filter(label -> lowerCase || !isLower(label.speaker()));
    }

    /** Whether a text that begins so is a transcript: two speakers or more, whose labels begin most of its paragraphs. */
    public static boolean isTranscript(String head) {
        int lines = 0;
        int labelled = 0;
        int paragraphs = 0;
        int first = -1;
        boolean afterBlank = true;
        Map<String, Integer> turns = new HashMap<>();
        for (String line : head.lines().limit(200).toList()) {
            Optional<Label> label = line.indexOf(':') < 0 ? Optional.empty() : match(line, 0, line.length());
            if (label.isPresent()) {
                turns.merge(label.get().speaker(), 1, Integer::sum);
                first = labelled++ == 0 ? lines : first;
            }
            lines += line.isBlank() ? 0 : 1;
            paragraphs += afterBlank && !line.isBlank() ? 1 : 0;
            afterBlank = line.isBlank();
        }
        boolean brief = first == 0 && 3 * labelled >= lines && turns.size() <= 4;
        boolean takesTurns = 2 * labelled >= 3 * turns.size() && first < 20 && 15 * labelled >= lines;
        return turns.size() > 1 && 2 * labelled >= paragraphs && (brief || takesTurns);
    }

    private static Optional<Label> match(String text, int start, int end) {
        Matcher label = LABEL.matcher(text).region(start, end);
        if (!label.lookingAt()) {
            return Optional.empty();
        }
        String name = label.group(1);
        boolean header = HEADERS.contains(name.split("\\h", 2)[0].toLowerCase(Locale.ROOT));
        return header || (isLower(name) && name.contains(" "))
                ? Optional.empty()
                : Optional.of(new Label(name, label.end()));
    }

    private static boolean isLower(String name) {
        return Character.isLowerCase(name.charAt(0));
    }
}
