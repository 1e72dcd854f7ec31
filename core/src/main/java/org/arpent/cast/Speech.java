package org.arpent.cast;

import java.util.OptionalInt;

/**
 * A row of a {@linkplain Cast#quotations table of quotations}: a quotation or, in a play or a transcript, a turn.
 *
 * @param start where it begins in the document's text, in UTF-16 units
 * @param end where it ends, exclusive
 * @param line the line of the text on which it begins, counted from 1
 * @param chapter the {@linkplain org.arpent.document.Chapter#name name} of its chapter, or the empty string
 * @param speaker the name of who says it, be that a character or only "the landlady"; empty if that is not known
 * @param character the speaker's {@linkplain CastMember#id id}, if the speaker is in the cast
 * @param confidence the estimated probability that the speaker is right: 1 for a labelled turn, 0 if there is no speaker
 * @param text its words, on one line and without markup
 */
public record Speech(
        int start,
        int end,
        int line,
        String chapter,
        String speaker,
        OptionalInt character,
        double confidence,
        String text) {
    Speech outsideCast() {
        return new Speech(start, end, line, chapter, speaker, OptionalInt.empty(), confidence, text);
    }
}
