package org.arpent.format.conllu;

import org.arpent.format.conll.MiscColumn;

/** Builds a sentence's {@code # text} from its tokens as they are written, or holds them against the one that it came with. */
final class TextComment {
    private final StringBuilder built = new StringBuilder();
    private final String given;
    private int at;
    private boolean agrees = true;

    /** {@code given} is empty if the sentence came without a text. */
    TextComment(String given) {
        this.given = given;
    }

    /** Takes the next token, and returns its MISC column, with {@code SpaceAfter=No} if only the given text showed that. */
    String add(String form, String misc) {
        boolean joined = MiscColumn.get(misc, "SpaceAfter").equals("No");
        built.append(form).append(joined ? "" : " ");
        agrees &= given.startsWith(form, at);
        if (!agrees) {
            return misc;
        }
        int end = at + form.length();
        at = end;
        while (at < given.length() && Character.isSpaceChar(given.charAt(at))) {
            at++;
        }
        agrees = !joined || at == end;
        return at == end && at < given.length() && !joined ? MiscColumn.with(misc, "SpaceAfter", "No") : misc;
    }

    /** Whether the given text is exactly the tokens. */
    boolean agrees() {
        return agrees && at == given.length();
    }

    String built() {
        return built.toString().strip();
    }
}
