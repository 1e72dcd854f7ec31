package org.arpent.model;

import org.arpent.lexicon.Lexicon;
import org.arpent.link.Calibration;
import org.arpent.link.LinkModel;
import org.arpent.mention.detect.MentionDetector;
import org.arpent.syntax.Annotator;

/**
 * All that a resolver has learned. Immutable.
 *
 * @param singletons whether its corpus marks entities of one mention
 * @param decoder the name of the decoder that it uses unless told otherwise
 */
public record Model(
        String language,
        boolean singletons,
        Lexicon lexicon,
        Annotator annotator,
        MentionDetector detector,
        LinkModel links,
        String decoder,
        Calibration calibration,
        Card card) {
    /** The language code of a model whose language is not known. */
    public static final String UNDETERMINED = "und";

    public Model withCard(Card card) {
        return new Model(language, singletons, lexicon, annotator, detector, links, decoder, calibration, card);
    }
}
