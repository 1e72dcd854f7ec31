package org.arpent.format.conllu;

import java.util.List;

/** The comment lines of CoNLL-U, which read {@code # key = value} or just {@code # key}. */
final class Comments {
    static final String ENTITY_FIELDS = "global.Entity";
    static final String GENRE = "meta::genre";

    private Comments() {}

    /** Whether a comment has this key. {@code newdoc id = x} has the key {@code newdoc}. */
    static boolean is(String comment, String key) {
        int at = 1;
        while (at < comment.length() && Character.isSpaceChar(comment.charAt(at))) {
            at++;
        }
        int end = at + key.length();
        return comment.startsWith(key, at)
                && (end == comment.length() || " =\t\u00a0".indexOf(comment.charAt(end)) >= 0);
    }

    static boolean has(List<String> comments, String key) {
        return comments.stream().anyMatch(comment -> is(comment, key));
    }

    /** The value of the first comment with this key, or the empty string. */
    static String value(List<String> comments, String key) {
        for (String comment : comments) {
            if (is(comment, key) && comment.contains("=")) {
                return comment.substring(comment.indexOf('=') + 1)
                        .replace('\u00a0', ' ')
                        .trim();
            }
        }
        return "";
    }
}
