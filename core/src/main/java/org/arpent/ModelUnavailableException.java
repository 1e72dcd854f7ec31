package org.arpent;

import org.arpent.document.InputException;

/**
 * Thrown when a model cannot be made ready: its module is missing, or its encoder cannot be downloaded, prepared or
 * loaded. No document is at fault, so a program that skips bad documents should stop at this. The message names the way
 * out.
 */
public final class ModelUnavailableException extends InputException {
    private static final long serialVersionUID = 1L;

    ModelUnavailableException(String source, String reason) {
        super(source, reason);
    }

    ModelUnavailableException(InputException cause) {
        this(cause.source(), cause.reason());
        initCause(cause);
    }
}
