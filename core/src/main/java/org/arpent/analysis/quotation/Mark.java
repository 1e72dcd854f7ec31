package org.arpent.analysis.quotation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.arpent.analysis.quotation.SpeechWords.Use;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;

/**
 * A quotation mark, an apostrophe that may be one, or a dash. A tokeniser may have left it on a word.
 *
 * @param leaning how much its shape and its spacing speak for an opening mark; below 0 they speak for a closing one
 * @param doubt the cost of taking it for no mark at all: an apostrophe, inches, or a slip
 */
record Mark(int word, Kind kind, float leaning, float doubt, Place place) {
    /** Only marks of one kind pair up. */
    enum Kind {
        DOUBLE,
        SINGLE,
        GUILLEMET,
        DASH
    }

    /** What comes before a mark. */
    enum Place {
        /** The start of a sentence, or a pause. */
        FREE,
        AFTER_COLON,
        /** A word of the same clause, as before a title or a scare quote. */
        EMBEDDED
    }

    private static final String DOUBLE = "\"“”„";
    private static final String SINGLE = "'‘’`‚";
    private static final String GUILLEMETS = "«»";
    private static final String STOPS = ",.;:!?…)]";
    private static final Set<String> DASHES = Set.of("—", "–", "―", "--", "-");

    // Costs are in the units of MarkRoles, where a nested quotation costs 1.5.

    /** The cost of dropping what can hardly be anything but a quotation mark. */
    private static final float SURE = 4.5f;

    /** Whether two apostrophes make one double mark, as on a typewriter. Where speech is in single marks they are two. */
    static boolean arePaired(Parse parse) {
        int lead = 0;
        for (int word = 0; word < parse.size(); word++) {
            String text = parse.text(word);
            lead += text.equals("''") ? 1 : text.equals("'") && parse.sentenceStart(word) == word ? -1 : 0;
        }
        return lead > 0;
    }

    /**
     * The marks of a paragraph, in order. Only a dash that opens a sentence, or follows a colon, counts.
     *
     * @param paired see {@link #arePaired}
     */
    static List<Mark> in(Parse parse, SpeechWords words, Span paragraph, boolean paired) {
        int start = paragraph.start();
        int end = paragraph.end();
        List<Mark> marks = new ArrayList<>();
        for (int word = start; word < end; word++) {
            if (isPlainWord(parse.text(word))) {
                continue;
            }
            String text = parse.text(word).replace("``", "“").replace("''", paired ? "\"" : "''");
            if (isDash(parse, word)) {
                marks.add(new Mark(word, Kind.DASH, 0, 0, Place.FREE));
            }
            for (int i = 0; i < text.length(); i++) {
                char sign = text.charAt(i);
                if (DOUBLE.indexOf(sign) < 0 && SINGLE.indexOf(sign) < 0 && GUILLEMETS.indexOf(sign) < 0) {
                    continue;
                }
                String before = i > 0
                        ? text.substring(0, i)
                        : word == start || parse.followsSpace(word) ? "" : parse.text(word - 1);
                String after = i + 1 < text.length()
                        ? text.substring(i + 1)
                        : word + 1 == end || parse.followsSpace(word + 1) ? "" : parse.text(word + 1);
                Setting setting = new Setting(sign, before, after, words);
                if (!setting.isWithinWord() && !setting.beginsClitic()) {
                    marks.add(setting.mark(parse, word, word == start));
                }
            }
        }
        return marks;
    }

    /** Most words are letters alone, and so hold no mark. */
    private static boolean isPlainWord(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!Character.isLetter(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isDash(Parse parse, int word) {
        String text = parse.text(word);
        boolean opensSentence = parse.sentenceStart(word) == word;
        // A tokeniser may leave the dash of "--Oui" on its word.
        return DASHES.contains(text)
                ? opensSentence || (parse.key(word - 1).equals(":") && parse.followsSpace(word))
                : opensSentence
                        && text.length() > 1
                        && "-—–―".indexOf(text.charAt(0)) >= 0
                        && text.chars().anyMatch(Character::isUpperCase);
    }

    /** A sign with what touches it on either side, which is empty where there is a space. */
    private record Setting(char sign, String before, String after, SpeechWords words) {
        char left() {
            return before.isEmpty() ? ' ' : before.charAt(before.length() - 1);
        }

        char right() {
            return after.isEmpty() ? ' ' : after.charAt(0);
        }

        boolean isSingle() {
            return SINGLE.indexOf(sign) >= 0;
        }

        boolean isWithinWord() {
            return isSingle() && Character.isLetterOrDigit(left()) && Character.isLetterOrDigit(right());
        }

        boolean beginsClitic() {
            return (sign == '\'' || sign == '’') && words.has(Use.CONTRACTION, after.toLowerCase(Locale.ROOT));
        }

        Mark mark(Parse parse, int word, boolean opensParagraph) {
            Kind kind = isSingle() ? Kind.SINGLE : GUILLEMETS.indexOf(sign) >= 0 ? Kind.GUILLEMET : Kind.DOUBLE;
            boolean opensSentence = parse.sentenceStart(word) == word;
            float leaning = spacing() + shape();
            if (opensParagraph && (kind != Kind.SINGLE || sign != '’')) {
                // French goes on with a speech by a closing guillemet.
                leaning = Math.max(leaning, 2);
            } else if (leaning == 0) {
                leaning = opensSentence ? 0.5f : parse.sentenceEnd(word) == word + 1 ? -0.5f : 0;
            }
            boolean embedded = !opensSentence && parse.text(word - 1).chars().allMatch(Character::isLetterOrDigit);
            boolean afterColon = !opensParagraph && parse.key(word - 1).equals(":");
            Place place = embedded ? Place.EMBEDDED : afterColon ? Place.AFTER_COLON : Place.FREE;
            return new Mark(word, kind, leaning, doubt(embedded), place);
        }

        private int spacing() {
            boolean afterWord = Character.isLetterOrDigit(left()) || STOPS.indexOf(left()) >= 0;
            boolean beforeStop = right() == ' ' || (STOPS.indexOf(right()) >= 0 && !after.matches("\\.\\.+|…"));
            return (" ([".indexOf(left()) >= 0 ? 1 : afterWord ? -1 : 0)
                    + (Character.isLetterOrDigit(right()) ? 1 : beforeStop ? -1 : 0);
        }

        private int shape() {
            return switch (sign) {
                case '“', '„', '«', '‘', '`', '‚' -> 2;
                case '”', '»' -> -2;
                case '’' -> -4;
                default -> 0;
            };
        }

        private float doubt(boolean embedded) {
            if (Character.isDigit(left()) && (sign == '"' || sign == '\'')) {
                return 0.5f;
            }
            if (!isSingle()) {
                return SURE;
            }
            if (Character.isLetter(left())) {
                // "The boys' room", "goin'", "o' th' mill".
                return before.length() <= 3 || words.hasEnding(Use.BEFORE_APOSTROPHE, before) ? 0 : 1.5f;
            }
            if (Character.isLetterOrDigit(right())) {
                // "'em", "'Tis", "'98". Word processors turn these apostrophes the wrong way.
                if (sign == '’'
                        || Character.isDigit(right())
                        || words.has(Use.CLIPPED, after.toLowerCase(Locale.ROOT))) {
                    return 0;
                }
                if (Character.isUpperCase(right()) || !embedded) {
                    return 3;
                }
                return sign == '\'' ? 0.8f : 1.5f;
            }
            // A tokenised text sets its apostrophes apart too.
            return before.isEmpty() && after.isEmpty() && (sign == '\'' || sign == '’') ? 0.8f : SURE;
        }
    }
}
