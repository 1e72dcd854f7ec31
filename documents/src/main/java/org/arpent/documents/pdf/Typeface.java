package org.arpent.documents.pdf;

import java.io.IOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;

/** What layout needs to know of a font, and the text of each of its glyphs. */
final class Typeface {
    /** The text of a glyph that the font does not name. */
    static final String UNKNOWN = "\ufffd";

    // Few files give a font's weight or pitch. Its name does, in words or in TeX's abbreviations.
    private static final Pattern BOLD = Pattern.compile("(?i:bold|black|heavy|demi)|-Medi(?!um)|BX|CMB\\d");
    private static final Pattern MONOSPACED =
            Pattern.compile("(?i:mono(?!type)|courier|consol|menlo|typewriter|NimbusMon)|(CM|SF)\\w{0,2}TT|[1x]x?tt");

    /** TeX's bitmap fonts name no glyph, and have these from code 27 on. */
    private static final List<String> TEX_LIGATURES = List.of("ff", "fi", "fl", "ffi", "ffl");

    private static final int FIRST_TEX_LIGATURE = 27;

    final boolean bold;
    final boolean monospaced;

    /** The size of its glyphs at a font size of 1. A Type 3 font may have any scale. */
    final float em;

    private final PDFont font;
    private final Map<Integer, String> texts = new HashMap<>();

    Typeface(PDFont font) throws IOException {
        this.font = font;
        String name = Objects.requireNonNullElse(font.getName(), "");
        name = name.substring(name.indexOf('+') + 1);
        PDFontDescriptor descriptor = font.getFontDescriptor();
        bold = BOLD.matcher(name).find() || (descriptor != null && descriptor.getFontWeight() >= 600);
        monospaced = MONOSPACED.matcher(name).find();
        em = font instanceof PDType3Font drawn ? scale(drawn) : 1;
    }

    /** Ligatures are spelt out, and every kind of space is a plain one. */
    String text(int code) {
        return texts.computeIfAbsent(code, this::decode);
    }

    private String decode(int code) {
        String text = font.toUnicode(code);
        if (text == null) {
            if (font instanceof PDType3Font && code >= FIRST_TEX_LIGATURE && code < ' ') {
                return TEX_LIGATURES.get(code - FIRST_TEX_LIGATURE);
            }
            return font instanceof PDSimpleFont && code >= ' ' && code <= '~' ? Character.toString(code) : UNKNOWN;
        }
        if (text.length() == 1 && text.charAt(0) >= 'ﬀ' && text.charAt(0) <= 'ﬆ') {
            return Normalizer.normalize(text, Normalizer.Form.NFKC);
        }
        if (!text.isEmpty() && text.chars().allMatch(c -> Character.isSpaceChar(c) || Character.isWhitespace(c))) {
            return " ";
        }
        // A soft hyphen that is drawn is a hyphen, and some fonts call every hyphen so.
        return text.chars().anyMatch(Character::isISOControl)
                ? UNKNOWN
                : text.replace('\u00ad', '-').replace('\u2010', '-');
    }

    /** Letters are about half an em wide. */
    private static float scale(PDType3Font font) throws IOException {
        float sum = 0;
        int count = 0;
        for (int code = 0; code < 256; code++) {
            float width = Math.abs(font.getDisplacement(code).getX());
            sum += width;
            count += width > 0 ? 1 : 0;
        }
        float mean = count == 0 ? 0.5f : sum / count;
        return mean > 0.2f && mean < 1.3f ? 1 : 2 * mean;
    }
}
