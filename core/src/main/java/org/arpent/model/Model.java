package org.arpent.model;

import java.util.function.Consumer;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.constituency.Dependencies;
import org.arpent.analysis.evidence.EncoderSettings;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.analysis.syntax.GivenSyntax;
import org.arpent.document.Document;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.jspecify.annotations.Nullable;

/**
 * All that a resolver has learned. Immutable.
 *
 * @param singletons whether its corpus marks entities of one mention
 * @param encoder the pretrained encoder whose evidence it reads, or null for a fast model
 * @param decoder the name of the decoder that it uses unless told otherwise
 */
public record Model(
        String language,
        boolean singletons,
        Lexicon lexicon,
        Annotator annotator,
        @Nullable EncoderSettings encoder,
        MentionDetector detector,
        LinkModel links,
        String decoder,
        Calibration calibration,
        Card card) {
    /** The language code of a model whose language is not known. */
    public static final String UNDETERMINED = "und";

    /** Fills in the sentences, words, tags and trees that some prose lacks. A model with no parser keeps whatever is given. */
    public Document parse(Document prose, Consumer<String> warnings) {
        Document usable = annotator.parses() ? GivenSyntax.withoutFiller(prose, warnings) : prose;
        return annotator.annotate(Dependencies.fromParseBits(usable), warnings);
    }

    /** A parsed document, as this model reads it. */
    public AnalysedText analyse(Document parsed) {
        return new AnalysedText(
                parsed, Language.of(language), lexicon, encoder == null ? null : encoder.encode(parsed));
    }

    public Model withCard(Card card) {
        return new Model(
                language, singletons, lexicon, annotator, encoder, detector, links, decoder, calibration, card);
    }
}
