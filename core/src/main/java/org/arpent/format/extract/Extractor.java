package org.arpent.format.extract;

import java.io.IOException;
import org.arpent.format.prose.ExtractedText;

/** The service that reads every {@link FileType}. It opens no file or address that a document names. */
public interface Extractor {
    /**
     * Reads a file's prose.
     *
     * @throws IOException if the file is damaged
     * @throws org.arpent.document.InputException if it is encrypted, scanned or past a limit
     */
    ExtractedText extract(PackedFile file) throws IOException;
}
