package org.arpent.support.io;

/** Pieces of input for messages, which must stay short and on one line however long the input is. */
public final class Excerpt {
    private static final int LONGEST = 60;

    private Excerpt() {}

    /** The beginning of a text, between quotes. */
    public static String of(String text) {
        return "'" + bare(text) + "'";
    }

    /** The beginning of a name, without quotes. */
    public static String bare(String text) {
        String start = text.length() > LONGEST ? CodePoints.wellFormed(text.substring(0, LONGEST)) + "..." : text;
        return start.replace('\n', ' ').replace('\r', ' ');
    }
}
