package org.arpent.format.prose;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.format.prose.SpeakerNames.Likeness;
import org.jspecify.annotations.Nullable;

/**
 * The start of a line that may say who speaks. {@link SpeakerLabels} decides whether it does.
 *
 * @param line the index of its line
 * @param written the name as it is written, with any asides
 * @param key what it has in common with the same speaker's other labels
 * @param end where the words after the label begin
 * @param timed whether it has a time
 */
record Label(int line, LabelForm form, String written, String key, Likeness likeness, int end, boolean timed) {
    private static final int LONGEST = 500;

    /** A chat's "From Ana to Everyone". */
    private static final Pattern ADDRESSED = Pattern.compile(
            LayoutWords.anyOf("sender") + "\\h++(.+?)(?:\\h++" + LayoutWords.anyOf("recipient") + "\\h.*)?");

    /** The first form in which a line begins with a name or, failing that, with something less like one. */
    static @Nullable Label opening(String source, Line line, int index, Markup markup) {
        String text = source.substring(line.start(), Math.min(line.end(), line.start() + LONGEST));
        if (StageDirections.isHeading(text) || StageDirections.isEntrance(text)) {
            return null;
        }
        Label best = null;
        for (LabelForm form : LabelForm.values()) {
            boolean possible = form.isWeak() ? form != LabelForm.STOP || !markup.isSubtitles() : text.indexOf(':') > 0;
            Matcher match = form.pattern.matcher(text);
            if (!possible || !match.lookingAt()) {
                continue;
            }
            boolean lead = match.group("lead") != null;
            Matcher addressed = ADDRESSED.matcher(match.group("name").strip());
            String written = lead && addressed.matches()
                    ? addressed.group(1)
                    : match.group("name").strip();
            Likeness likeness = SpeakerNames.likeness(written);
            Likeness least = form == LabelForm.COLON || isSetApart(form, match, text, likeness)
                    ? Likeness.PHRASE
                    : Likeness.NAME;
            if (likeness.compareTo(least) >= 0 && (best == null || likeness.compareTo(best.likeness()) > 0)) {
                boolean timed = lead || (!form.isWeak() && match.group("time") != null);
                best = new Label(
                        index, form, written, SpeakerNames.key(written), likeness, line.start() + match.end(), timed);
            }
        }
        return best;
    }

    /** Whether the layout alone shows a name: {@code <ana>}, or a line such as "ana 0:03" or "Room two   0:03". */
    private static boolean isSetApart(LabelForm form, Matcher match, String text, Likeness likeness) {
        if (form != LabelForm.STAMP) {
            return text.startsWith("<", match.start("name"));
        }
        boolean nickname = likeness == Likeness.HANDLE && !Character.isUpperCase(text.charAt(match.start("name")));
        return match.end() == text.length()
                && (nickname || text.substring(match.end("name")).matches("(\\h\\h|\\t).*"));
    }
}
