package org.arpent;

import java.util.Locale;
import org.arpent.decode.Decoders;
import org.arpent.decode.Decoding;

/** How scored links become entities. */
public enum Decoder {
    /** Each mention joins the nearest candidate that scores above no link. */
    CLOSEST_FIRST,
    /** Each mention joins the candidate that scores highest, if that is above no link. */
    BEST_FIRST,
    /** Each mention joins all the candidates that score above no link. */
    AGGRESSIVE_MERGE;

    /** As in options and model files: {@code best-first}. */
    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Decoding decoding() {
        return Decoders.named(label()).orElseThrow();
    }
}
