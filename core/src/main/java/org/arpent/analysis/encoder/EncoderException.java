package org.arpent.analysis.encoder;

import org.arpent.document.InputException;

/** An encoder that cannot be fetched, prepared or run. The message gives the cause and the way out. */
public final class EncoderException extends InputException {
    private static final long serialVersionUID = 1L;

    /** The source is the encoder's name, or the file at fault. */
    public EncoderException(String source, String problem) {
        super(source, problem);
    }
}
