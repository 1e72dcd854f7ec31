package org.arpent.format.prose;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells what a play's characters say from the headings and directions around it. */
final class StageDirections {
    private static final String NUMBER = "(?:[IVXL]++|\\d++|" + LayoutWords.anyOf("ordinal") + ")(?!\\p{L})";

    /** "ACT I", "Scene 2. A room", "FIRST ACT", "SCENE: Paris", "INT. KITCHEN". */
    private static final Pattern HEADING = Pattern.compile("[_=]?(?=\\p{Lu})(?:" + NUMBER + "\\h){0,2}" + "(?:("
            + LayoutWords.anyOf("act") + ")|" + LayoutWords.anyOf("scene") + ")" + "(?:(?:\\h" + NUMBER
            + ")++(?!,?\\h\\p{Ll})|\\h*+(?:[.:—_]|--|$)|(?<=\\p{Lu}\\.)\\h)");

    private static final Pattern OPENING =
            Pattern.compile("_?(?=\\p{Lu})" + LayoutWords.anyOf("direction") + "(?![\\p{L}'’-])");

    private static final Pattern SPEECH =
            Pattern.compile("[?!]|(?<![\\p{L}'’])" + LayoutWords.anyOf("personal") + "(?:(?<=['’])|(?!\\p{L}))");

    /** Square brackets, which old editions leave open at the end of a line; round ones; and an exit in the margin. */
    private static final Pattern INLINE = Pattern.compile("\\[[^\\[\\]]{1,3000}+]|\\[[^\\[\\]\\v]{1,200}+(?=\\v|\\z)"
            + "|(\\([^()]{1,1000}+\\))|(?<=\\h\\h)_?(?=\\p{Lu})" + LayoutWords.anyOf("direction")
            + "\\b[^\\v?!]{0,60}+(?=\\v|\\z)");

    private StageDirections() {}

    /** Whether a line names an act or a scene. */
    static boolean isHeading(String line) {
        return HEADING.matcher(line).lookingAt();
    }

    static boolean isAct(String line) {
        Matcher heading = HEADING.matcher(line);
        return heading.lookingAt() && heading.group(1) != null;
    }

    /** Whether a line begins as "Enter Hamlet" does, and is not said to anyone. */
    static boolean isEntrance(String line) {
        return OPENING.matcher(line).lookingAt() && !isSpeech(line);
    }

    /** Whether some words sound spoken: they ask, exclaim, or have a first or second person. */
    static boolean isSpeech(String words) {
        return SPEECH.matcher(words).find();
    }

    /** The places of the directions that stand in brackets or in the margin. */
    static BitSet inline(String source) {
        BitSet places = new BitSet();
        for (Matcher direction = INLINE.matcher(source); direction.find(); ) {
            if (direction.group(1) == null || !isSpeech(direction.group())) {
                // In "NORA (aside). No", the full stop is the direction's.
                boolean stop = source.startsWith(".", direction.end())
                        && source.substring(Math.max(0, direction.start() - 2), direction.start())
                                .matches("(?s).*[\\s.]");
                places.set(direction.start(), direction.end() + (stop ? 1 : 0));
            }
        }
        return places;
    }
}
