package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One caption of SubRip, WebVTT or SubViewer.
 *
 * @param start where it begins in the source, with its identifier and times
 * @param from when it is first shown, in seconds
 * @param to when it is last shown
 */
public record SubtitleCue(int start, String identifier, double from, double to, List<Line> lines) {
    private static final String CLOCK = "(\\d{1,3}+(?::\\d{1,2}+){1,2}+(?:[.,:]\\d{1,3}+(?!:))?)";
    private static final Pattern TIMING =
            Pattern.compile("(?m)^\\h*+" + CLOCK + "(?:\\h*+--?>\\h*+|(?<=\\.\\d{3}),)" + CLOCK);
    private static final Pattern NOT_A_CUE = Pattern.compile("(WEBVTT|NOTE|STYLE|REGION)(\\s|$)");

    /** Whether a text has the times of at least one cue. */
    public static boolean isIn(String text) {
        return TIMING.matcher(text).find();
    }

    /** Whether a text opens with the times of a cue, perhaps below its number. */
    public static boolean opens(String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .limit(2)
                .dropWhile(line -> line.strip().matches("\\d++"))
                .limit(1)
                .anyMatch(line -> TIMING.matcher(line).lookingAt());
    }

    /** Text that has no times above it goes with the cue before. */
    static List<SubtitleCue> all(String source, boolean vtt) {
        List<Line> lines = Line.all(source);
        List<SubtitleCue> cues = new ArrayList<>(List.of(new SubtitleCue(0, "", 0, 0, new ArrayList<>())));
        Line identifier = null;
        boolean skipping = false;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            String text = line.in(source);
            Matcher timing = TIMING.matcher(text);
            skipping = line.opens() ? vtt && NOT_A_CUE.matcher(text).lookingAt() : skipping;
            if (timing.lookingAt()) {
                int start = (identifier == null ? line : identifier).start();
                String name = identifier == null ? "" : identifier.in(source);
                cues.add(new SubtitleCue(
                        start, name, seconds(timing.group(1)), seconds(timing.group(2)), new ArrayList<>()));
                identifier = null;
                skipping = false;
            } else if (i + 1 < lines.size() && isIdentifier(line, lines.get(i + 1), source)) {
                identifier = line;
            } else if (!skipping) {
                cues.get(cues.size() - 1).lines().add(line);
            }
        }
        return cues.stream().filter(cue -> !cue.lines().isEmpty()).toList();
    }

    private static boolean isIdentifier(Line line, Line next, String source) {
        boolean number = line.in(source).chars().allMatch(Character::isDigit);
        return (next.opens() ? number && line.opens() : number || line.opens())
                && TIMING.matcher(next.in(source)).lookingAt();
    }

    private static double seconds(String clock) {
        String[] parts = clock.replace(',', '.').split(":", -1);
        double seconds = 0;
        for (int i = 0; i < Math.min(3, parts.length); i++) {
            seconds = 60 * seconds + Double.parseDouble(parts[i]);
        }
        return seconds;
    }
}
