package org.arpent.format.prose;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.format.prose.SpeakerNames.Likeness;
import org.arpent.support.io.FileSignatures;

/** Tells a transcript or a play from other plain text, by how its labels recur. */
public final class DialogueLayout {
    /** With so many turns, a dialogue may come after a long preface, and must sound spoken. */
    private static final int MANY = 12;

    private static final int LONGEST_PREAMBLE = 20;

    /** How many characters of a turn are heard. Any long text has a "you" somewhere. */
    static final int OPENING = 300;

    private final String text;
    private final List<Line> lines;
    private final SpeakerLabels labels;

    /** The labels that words follow. */
    private final List<Label> turns;

    private DialogueLayout(String text, List<Line> lines) {
        this.text = text;
        this.lines = lines;
        this.labels = new SpeakerLabels(text, lines, Markup.TRANSCRIPT);
        this.turns = labels.all().stream()
                .filter(label -> !speech(label).isEmpty() && (label.likeness() != Likeness.PHRASE || label.timed()))
                .toList();
    }

    /** {@link Markup#TRANSCRIPT}, {@link Markup#PLAY} or {@link Markup#TEXT}, by the beginning of a text. */
    public static Markup of(String text) {
        String head = text.substring(0, Math.min(text.length(), FileSignatures.HEAD));
        List<Line> all = Line.all(head);
        if (!mayHaveLabels(head, all)) {
            return Markup.TEXT;
        }
        List<Line> lines = all.stream()
                .takeWhile(line -> !head.startsWith("*** END", line.start()))
                .toList();
        DialogueLayout layout = new DialogueLayout(head, lines);
        if (layout.takesTurns()) {
            return layout.isStaged() ? Markup.PLAY : Markup.TRANSCRIPT;
        }
        long timed = lines.stream()
                .filter(line -> DialogueProse.opensWithTime(head, line))
                .count();
        return timed >= 3 && 5 * timed >= 2L * lines.size() ? Markup.TRANSCRIPT : Markup.TEXT;
    }

    /**
     * A cheap test that spares most prose the patterns and word lists. Enough lines must have a colon after a few words, or
     * open with a few words that open another line too, or that are in capitals and have text straight after them.
     */
    private static boolean mayHaveLabels(String text, List<Line> lines) {
        Set<String> seen = new HashSet<>();
        int count = 0;
        int paragraphs = 0;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            String start = text.substring(line.start(), Math.min(line.end(), line.start() + 100));
            int stop = 0;
            while (stop < start.length() && ".,[(".indexOf(start.charAt(stop)) < 0) {
                stop++;
            }
            String name = start.substring(0, stop).strip();
            boolean followed = stop + 1 < start.length()
                    || (i + 1 < lines.size() && !lines.get(i + 1).opens());
            boolean named = stop < 40 && (!seen.add(name) || (followed && name.equals(name.toUpperCase(Locale.ROOT))));
            count += named || start.startsWith("<") || hasEarlyColon(start) ? 1 : 0;
            paragraphs += line.opens() ? 1 : 0;
        }
        return count > 0
                && lines.size() > 1
                && 40 * count >= lines.size()
                && (count >= MANY || 8 * count >= paragraphs);
    }

    /** Whether a colon comes after at most three words in lower case. */
    private static boolean hasEarlyColon(String line) {
        int colon = line.indexOf(':');
        int small = 0;
        for (int at = 1; at < colon; at++) {
            small += line.charAt(at - 1) == ' ' && Character.isLowerCase(line.charAt(at)) ? 1 : 0;
        }
        return colon > 0 && small <= 3;
    }

    private boolean takesTurns() {
        if (turns.size() < 2) {
            return false;
        }
        int first = turns.get(0).line();
        long speakers = turns.stream().map(Label::key).distinct().count();
        boolean timed = turns.stream()
                .allMatch(label -> label.timed() && (labels.isBare(label) || label.form() == LabelForm.COLON));
        boolean brief =
                first == 0 && 3 * turns.size() >= lines.size() && speakers <= 4 && turns.size() >= paragraphs(0);
        boolean recurring = 2L * turns.size() >= 3 * speakers && 15 * turns.size() >= lines.size() - first;
        boolean early = first < LONGEST_PREAMBLE || turns.size() >= MANY;
        // One speaker is enough if a program wrote the labels, as times or "SPEAKER_00" show.
        boolean several = speakers > 1 || timed || turns.get(0).key().matches("\\D+_\\d+");
        return several
                && early
                && (brief || recurring || timed || hasScenes())
                && 2L * turns.size() >= paragraphs(first)
                && soundsSpoken();
    }

    /** How many paragraphs there are from a line on, not counting times, directions, and the speech below a label. */
    private long paragraphs(int first) {
        return IntStream.range(first, lines.size())
                .filter(i -> lines.get(i).opens()
                        && labels.at(i - 1).filter(labels::isBare).isEmpty())
                .mapToObj(i -> lines.get(i).in(text))
                .filter(line -> !line.matches("[\\[(_].*|[\\d:.]++") && !StageDirections.isHeading(line))
                .count();
    }

    /** Records and manuals repeat their headings too, but seldom ask a question or say "I". */
    private boolean soundsSpoken() {
        long spoken = turns.stream()
                .map(this::speech)
                .filter(words -> StageDirections.isSpeech(words.substring(0, Math.min(words.length(), OPENING))))
                .count();
        if (turns.stream().noneMatch(label -> label.form().isWeak())) {
            return 5 * spoken >= turns.size() || turns.stream().allMatch(Label::timed) || isOnlyTurns();
        }
        long changes = IntStream.range(1, turns.size())
                .filter(i -> !turns.get(i).key().equals(turns.get(i - 1).key()))
                .count();
        boolean machineMade =
                turns.stream().allMatch(label -> label.timed() || label.key().matches("\\D+\\d+"));
        return machineMade
                || (3 * changes >= turns.size()
                        && (hasScenes() || (turns.size() > 2 && 5 * spoken >= 2L * turns.size())));
    }

    /** Whether nearly every paragraph is a turn, and few lines are fields such as "License:". Many turns must be sentences. */
    private boolean isOnlyTurns() {
        int first = turns.get(0).line();
        long fields = lines.stream()
                .skip(first)
                .filter(line -> LayoutWords.has("field", line.in(text).split(":", 2)[0]))
                .count();
        long sentences = turns.stream()
                .map(this::speech)
                .filter(words -> words.endsWith("."))
                .count();
        return 5L * turns.size() >= 4 * paragraphs(first)
                && 4 * turns.size() >= lines.size() - first
                && 4 * fields < turns.size()
                && (turns.size() < MANY || 2 * sentences >= turns.size());
    }

    private boolean isStaged() {
        long staged = turns.stream()
                .filter(label -> label.form() == LabelForm.STOP
                        || (label.form() == LabelForm.ALONE && SpeakerNames.isCapitals(label.written())))
                .count();
        return 2 * staged > turns.size() || hasScenes();
    }

    private boolean hasScenes() {
        return lines.stream().anyMatch(line -> line.opens() && StageDirections.isHeading(line.in(text)));
    }

    /** The first paragraph of what follows a label. */
    private String speech(Label label) {
        int end = lines.get(label.line()).end();
        for (int i = label.line() + 1; i < lines.size() && labels.at(i).isEmpty(); i++) {
            if (lines.get(i).opens() && end > label.end()) {
                break;
            }
            end = lines.get(i).end();
        }
        return text.substring(label.end(), end).strip();
    }
}
