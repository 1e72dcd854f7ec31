package org.arpent.support.io;

import org.arpent.document.InputException;

/** Thrown for a file that is not text at all. */
public final class NotText extends InputException {
    private static final long serialVersionUID = 1L;

    NotText(String source, String reason) {
        super(source, reason);
    }
}
