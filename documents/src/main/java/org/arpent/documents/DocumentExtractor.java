package org.arpent.documents;

import java.io.IOException;
import org.arpent.documents.mail.MailReader;
import org.arpent.documents.pdf.PdfReader;
import org.arpent.documents.zip.EpubReader;
import org.arpent.documents.zip.OfficeReader;
import org.arpent.format.extract.Extractor;
import org.arpent.format.extract.PackedFile;
import org.arpent.format.prose.ExtractedText;

/** Each reader is a class of its own, so that its library is loaded only when it is needed. Thread-safe. */
public final class DocumentExtractor implements Extractor {
    @Override
    public ExtractedText extract(PackedFile file) throws IOException {
        return switch (file.type()) {
            case PDF -> PdfReader.read(file);
            case DOCX, ODT -> OfficeReader.read(file);
            case EPUB -> EpubReader.read(file);
            case EMAIL -> MailReader.read(file);
        };
    }
}
