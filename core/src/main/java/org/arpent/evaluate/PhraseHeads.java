package org.arpent.evaluate;

import java.util.regex.Pattern;
import org.arpent.document.Span;

/** Finds the head of a mention in a constituency tree, given as the parse bits of CoNLL-2012. */
final class PhraseHeads {
    private static final Pattern OPENS_MODIFIER = Pattern.compile("\\((PP|SBAR|S|VP|PRN|RRC|REL)[(*-]");
    private static final Pattern NOUN = Pattern.compile("NN.*|PRP|N\\[.*");

    private PhraseHeads() {}

    /**
     * The last noun of the first base phrase, that is, before any modifier, apposition or second conjunct. If that
     * phrase has no noun, its last word. Returns -1 when the sentence has no parse bits.
     */
    static int of(Layout layout, Span span) {
        if (!layout.has(span.start()) || layout.parseBit(span.start()).isEmpty()) {
            return -1;
        }
        int noun = -1;
        int last = span.start();
        for (int at : span.positions().filter(layout::has).toArray()) {
            String tag = layout.word(at).xpos();
            boolean separates = noun >= 0 && (tag.equals(",") || tag.equals("CC") || tag.equals(":"));
            if (separates
                    || (at > span.start()
                            && OPENS_MODIFIER.matcher(layout.parseBit(at)).find())) {
                break;
            }
            noun = NOUN.matcher(tag).matches() ? at : noun;
            last = at;
        }
        return noun >= 0 ? noun : last;
    }
}
