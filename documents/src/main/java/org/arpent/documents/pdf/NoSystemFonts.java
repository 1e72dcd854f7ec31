package org.arpent.documents.pdf;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;

/**
 * For a font that a file names and does not hold, PDFBox would search the machine's fonts and write a cache in the
 * user's home. Text needs no glyph shapes, so here one font from PDFBox's jar stands in for all. PDFBox has one mapper
 * for the whole program, so a thread that is not reading for Arpent still gets the mapper that was there before.
 */
final class NoSystemFonts implements FontMapper {
    private static final ThreadLocal<Boolean> READING = ThreadLocal.withInitial(() -> false);

    static {
        FontMappers.set(new NoSystemFonts(FontMappers.instance()));
    }

    private final FontMapper usual;

    private NoSystemFonts(FontMapper usual) {
        this.usual = usual;
    }

    /** Holds for the calling thread, until {@link #end}. */
    static void begin() {
        READING.set(true);
    }

    static void end() {
        READING.remove();
    }

    @Override
    public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
        return READING.get() ? new FontMapping<>(StandIn.FONT, false) : usual.getTrueTypeFont(name, descriptor);
    }

    @Override
    public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
        return READING.get() ? new FontMapping<>(StandIn.FONT, false) : usual.getFontBoxFont(name, descriptor);
    }

    @Override
    public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
        return READING.get()
                ? new CIDFontMapping(null, StandIn.FONT, false)
                : usual.getCIDFont(name, descriptor, system);
    }

    /** Loaded when a file first needs it. */
    private static final class StandIn {
        static final TrueTypeFont FONT = load();

        private static TrueTypeFont load() {
            String path = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
            try (InputStream in = FontMapper.class.getResourceAsStream(path)) {
                return new TTFParser().parse(new RandomAccessReadBuffer(in));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
