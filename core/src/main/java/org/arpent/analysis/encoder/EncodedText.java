package org.arpent.analysis.encoder;

import java.util.function.Consumer;

/** A document's encoded windows. They are too large to hold all at once, so each visit computes or reads them anew. */
@FunctionalInterface
public interface EncodedText {
    /** Hands over the windows in the order of the text, on the calling thread. */
    void forEach(Consumer<EncodedWindow> inOrder);
}
