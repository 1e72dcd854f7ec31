package org.arpent.train;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.lexicon.Lexicon;
import org.arpent.mention.Parse;
import org.arpent.mention.Text;

/**
 * An annotated document under one analysis of its syntax, given or predicted.
 *
 * @param source the number of the document, which all its analyses share
 * @param partial whether only some of its mentions are marked
 * @param mentions the gold mentions, with the heads that they have in this analysis
 */
public record Sample(int source, Annotated key, Text text, boolean partial, List<Gold> mentions) {
    /** A gold mention, and the number of its entity. */
    public record Gold(Span span, int head, boolean coordination, int entity, String type) {
        /** The detector offers one mention for each slot. */
        int slot() {
            return slot(head, coordination);
        }

        static int slot(int head, boolean coordination) {
            return 2 * head + (coordination ? 1 : 0);
        }
    }

    /** The analysis must have the key's words. */
    public static Sample of(int source, Annotated key, Document analysis, Lexicon lexicon, boolean partial) {
        Text text = new Text(analysis, lexicon);
        Parse parse = text.parse();
        List<Gold> mentions = new ArrayList<>();
        for (int entity = 0; entity < key.chains().size(); entity++) {
            for (Markable mention : key.chains().get(entity).mentions()) {
                int head = parse.headOf(mention.span());
                mentions.add(new Gold(
                        mention.span(), head, parse.isCoordination(mention.span(), head), entity, mention.type()));
            }
        }
        return new Sample(source, key, text, partial, mentions);
    }
}
