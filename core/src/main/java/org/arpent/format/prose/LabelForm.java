package org.arpent.format.prose;

import java.util.regex.Pattern;

/**
 * The ways in which a line may begin with the name of who speaks. A time may come first in each. The group {@code name}
 * is anything that stands in the name's place; {@link SpeakerLabels} judges whether it is one.
 */
enum LabelForm {
    /** {@code Ana Ruiz (she/her):}, {@code [SPEAKER_00]:}, {@code Ben (0:15):} */
    COLON("(?<name>[^:\\v]{1,90}?)(?:\\h*+(?<time>%1$s))?\\h?:[*_]{0,2}+(?:\\h++|$|(?=[\\p{Lu}<]))"
            + "(?:%1$s(?<=[\\])])\\h*+)?"),
    /** {@code Ruiz, Ana (Acme)   0:03}, {@code Ana — Today at 9:12 AM} */
    STAMP("(?<name>[^:\\v]{1,90}?)(?:\\h++[-–—•|]\\h(?:[\\p{L}'’]++\\h){0,2}+|\\h++)(?<time>%1$s)" + "(?:\\h++|$)"),
    /** {@code [Ana] Hello}, {@code (Ana Ruiz)}, {@code <ana>} */
    BRACKET("(?<name>\\[[^\\[\\]]{1,60}+]|\\([^()]{1,60}+\\)|<[^<>]{1,30}+>)(?:\\h++|$)"),
    /** {@code HAMLET.}, {@code ORGON, à part. — Le}, {@code HIGGINS [aside] Now} */
    STOP("_?(?<name>%2$s)_?(?:%3$s?_?\\._?(?!\\.)(?:\\h*+(?:--|[-–—]))?\\h*+|(?<=\\p{Lu}{2})\\h(?=[\\[(].{1,200}\\s))"),
    /** A name on a line of its own. */
    ALONE("(?<name>%2$s)%3$s?$");

    final Pattern pattern;

    LabelForm(String template) {
        pattern = Pattern.compile("(?:(?<lead>" + Parts.TIME + ")\\h*+(?:[-–]\\h)?)?+"
                + template.formatted(Parts.TIME, Parts.NAME, Parts.DIRECTION));
    }

    /** Whether ordinary lines often have this form, so that only its recurrence makes a label of it. */
    boolean isWeak() {
        return this != COLON && this != STAMP;
    }

    /** A play may leave out a label's full stop now and then. */
    boolean goesWith(LabelForm other) {
        return this == other || (compareTo(STOP) >= 0 && other.compareTo(STOP) >= 0);
    }

    /** The parts of the patterns. */
    static final class Parts {
        private static final String CLOCK = "(?:\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4},?[ T])?"
                + "\\d{1,3}:\\d\\d?(?::\\d\\d?)?(?:[.,]\\d{1,3})?(?:\\h?[AaPp][Mm]\\b)?";

        private static final String RANGE = CLOCK + "(?:\\h*+(?:-->|[-–])\\h*+" + CLOCK + ")?";

        /** A time or a range of times, perhaps in brackets. */
        static final String TIME = "(?:\\[" + RANGE + "]|\\(" + RANGE + "\\)|" + RANGE + ")";

        /** Up to five words, the first with a capital. Only a title, such as "MRS.", has a full stop. */
        private static final String NAME = "(?:" + LayoutWords.anyAbbreviatedTitle() + "\\h)?+"
                + "\\d?\\h?\\p{Lu}[\\p{L}\\p{M}'’-]*+(?:\\h[\\p{L}\\p{M}\\d'’&-]++){0,4}+";

        private static final String DIRECTION =
                "(?:,?\\h?[\\[(][^\\[\\]()]{1,200}+[\\])]|,\\h_?\\p{Ll}(?:\\h\\p{Lu}\\.|[^.!?]){0,200}+)";

        private Parts() {}
    }
}
