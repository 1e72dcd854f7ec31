package org.arpent.documents.pdf;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.arpent.documents.layout.Superscripts;

/** Glyphs that are drawn one after the other along a baseline, and the line that they spell. */
final class GlyphRun {
    /** The least gap between two words, in ems. Kerning stays below it. */
    static final float SPACE = 0.14f;

    /** The least gap between two columns or cells, in ems. */
    static final float GUTTER = 0.8f;

    /** The accents that TeX draws apart from their letter, and their combining forms. */
    private static final String ACCENTS = "´`ˆ¨˜¸ˇ˚¯˘˙˝˛";

    private static final String COMBINING =
            "\u0301\u0300\u0302\u0308\u0303\u0327\u030c\u030a\u0304\u0306\u0307\u030b\u0328";

    /** No line is longer, and a glyph takes far more memory than its character. */
    private static final int MOST_GLYPHS = 2000;

    private static final Pattern MARK = Pattern.compile("[a-z,*∗†‡§]");

    /** {@code spaced} tells whether a space was drawn before it. Many files draw none, and only leave a gap. */
    record Glyph(String text, float left, float right, float baseline, float size, Typeface face, boolean spaced) {}

    private final List<Glyph> glyphs = new ArrayList<>();

    boolean isEmpty() {
        return glyphs.isEmpty();
    }

    /** Whether a glyph goes on with this run, perhaps raised or lowered. */
    boolean isContinuedBy(Glyph next) {
        Glyph last = glyphs.get(glyphs.size() - 1);
        float em = Math.max(last.size(), next.size());
        float drop = next.baseline() - last.baseline();
        boolean dropCapital = last.size() > 1.8f * next.size() && glyphs.size() <= 2 && drop < -next.size() / 2;
        return glyphs.size() < MOST_GLYPHS
                && Math.abs(drop) < 0.6f * em
                && !dropCapital
                && next.left() > last.left() - 0.7f * em
                && next.left() - last.right() < GUTTER * em;
    }

    void add(Glyph next) {
        int end = glyphs.size() - 1;
        Glyph last = end < 0 ? null : glyphs.get(end);
        float narrower = last == null ? 0 : Math.min(last.right() - last.left(), next.right() - next.left());
        if (last == null || Math.min(last.right(), next.right()) - Math.max(last.left(), next.left()) <= narrower / 2) {
            glyphs.add(next);
        } else if (isAccent(last) && !isAccent(next)) {
            glyphs.set(end, accented(next, last, last.spaced()));
        } else if (isAccent(next) && !isAccent(last)) {
            glyphs.set(end, accented(last, next, last.spaced()));
        } else if (!last.text().equals(next.text()) || next.left() - last.left() > narrower / 4) {
            // Otherwise it is the same glyph, struck twice to look bold.
            glyphs.add(next);
        }
    }

    /** Makes the line, and empties the run. */
    PrintedLine finish(int order, boolean artifact) {
        Glyph usual = usual();
        float space = SPACE * usual.size() + letterSpacing(usual.size());
        StringBuilder text = new StringBuilder();
        boolean bold = true;
        boolean monospaced = true;
        Glyph last = glyphs.get(0);
        for (Glyph glyph : glyphs) {
            // Italics are set off a little from a bracket or a comma that follows.
            float least = space * (glyph.text().length() == 1 && "),.]".contains(glyph.text()) ? 1.5f : 1);
            if (!text.isEmpty() && (glyph.spaced() || glyph.left() - last.right() > least)) {
                text.append(' ');
            }
            boolean raised =
                    glyph.baseline() < usual.baseline() - 0.2f * usual.size() && glyph.size() < 1.1f * usual.size();
            text.append(raised || isSuperiorFigure(glyph) ? raised(glyph.text(), text) : glyph.text());
            if (isLetter(glyph)) {
                bold &= glyph.face().bold || glyph.face().monospaced;
                monospaced &= glyph.face().monospaced;
            }
            last = glyph;
        }
        PrintedLine line = new PrintedLine(
                Superscripts.withRaisedOnes(text.toString()),
                glyphs.get(0).left(),
                last.right(),
                usual.baseline(),
                usual.size(),
                bold && usual.face().bold,
                monospaced && usual.face().monospaced,
                order,
                artifact);
        glyphs.clear();
        return line;
    }

    /** A raised letter or sign after a word is a mark, as in a list of authors. Those of "1er" and "Mme" follow none. */
    private static String raised(String glyph, StringBuilder before) {
        int end = before.length();
        boolean afterWord = end > 2
                && Character.isLowerCase(before.charAt(end - 1))
                && Character.isLowerCase(before.charAt(end - 2));
        return afterWord && MARK.matcher(glyph).matches() ? "" : Superscripts.raised(glyph);
    }

    /**
     * A glyph of the size that the line is set in: the largest that a quarter of its glyphs reach. Code within prose does
     * not count, since it is often set in a size of its own.
     */
    private Glyph usual() {
        List<Glyph> prose =
                glyphs.stream().filter(glyph -> !glyph.face().monospaced).toList();
        List<Glyph> counted = new ArrayList<>(prose.stream().anyMatch(GlyphRun::isLetter) ? prose : glyphs);
        // Of equal sizes the lower comes later, so the choice is not a raised one.
        counted.sort(Comparator.comparingDouble(Glyph::size).thenComparingDouble(Glyph::baseline));
        return counted.get(3 * counted.size() / 4);
    }

    /** The gap between the letters of a heading such as "P R E F A C E", where nearly all stand apart; otherwise 0. */
    private float letterSpacing(float em) {
        float least = Float.MAX_VALUE;
        int touching = 0;
        for (int i = 1; i < glyphs.size() && touching * 5 < glyphs.size(); i++) {
            float gap = glyphs.get(i).left() - glyphs.get(i - 1).right();
            if (gap < 0.08f * em || glyphs.get(i).spaced() || !isLetter(glyphs.get(i))) {
                touching++;
            } else {
                least = Math.min(least, gap);
            }
        }
        return glyphs.size() > 3 && touching * 5 < glyphs.size() && least < 0.5f * em ? least : 0;
    }

    /** A font's own raised digit stands on the baseline, but is narrower than any other. So may a plain "1" be. */
    private static boolean isSuperiorFigure(Glyph glyph) {
        float width = (glyph.right() - glyph.left()) / glyph.size();
        return width > 0.2f && width < 0.33f && glyph.text().length() == 1 && "023456789".contains(glyph.text());
    }

    private static boolean isLetter(Glyph glyph) {
        return !glyph.text().isEmpty() && Character.isLetter(glyph.text().charAt(0));
    }

    private static boolean isAccent(Glyph glyph) {
        return glyph.text().length() == 1 && ACCENTS.contains(glyph.text());
    }

    private static Glyph accented(Glyph letter, Glyph accent, boolean spaced) {
        String text = letter.text().replace('ı', 'i') + COMBINING.charAt(ACCENTS.indexOf(accent.text()));
        return new Glyph(
                Normalizer.normalize(text, Normalizer.Form.NFC),
                letter.left(),
                letter.right(),
                letter.baseline(),
                letter.size(),
                letter.face(),
                spaced);
    }
}
