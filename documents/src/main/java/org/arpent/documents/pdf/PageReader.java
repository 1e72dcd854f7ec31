package org.arpent.documents.pdf;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.contentstream.PDFStreamEngine;
import org.apache.pdfbox.contentstream.operator.DrawObject;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.OperatorName;
import org.apache.pdfbox.contentstream.operator.markedcontent.BeginMarkedContentSequence;
import org.apache.pdfbox.contentstream.operator.markedcontent.BeginMarkedContentSequenceWithProperties;
import org.apache.pdfbox.contentstream.operator.markedcontent.EndMarkedContentSequence;
import org.apache.pdfbox.contentstream.operator.state.Concatenate;
import org.apache.pdfbox.contentstream.operator.state.Restore;
import org.apache.pdfbox.contentstream.operator.state.Save;
import org.apache.pdfbox.contentstream.operator.state.SetGraphicsStateParameters;
import org.apache.pdfbox.contentstream.operator.state.SetMatrix;
import org.apache.pdfbox.contentstream.operator.text.BeginText;
import org.apache.pdfbox.contentstream.operator.text.EndText;
import org.apache.pdfbox.contentstream.operator.text.MoveText;
import org.apache.pdfbox.contentstream.operator.text.MoveTextSetLeading;
import org.apache.pdfbox.contentstream.operator.text.NextLine;
import org.apache.pdfbox.contentstream.operator.text.SetCharSpacing;
import org.apache.pdfbox.contentstream.operator.text.SetFontAndSize;
import org.apache.pdfbox.contentstream.operator.text.SetTextHorizontalScaling;
import org.apache.pdfbox.contentstream.operator.text.SetTextLeading;
import org.apache.pdfbox.contentstream.operator.text.SetTextRise;
import org.apache.pdfbox.contentstream.operator.text.SetWordSpacing;
import org.apache.pdfbox.contentstream.operator.text.ShowText;
import org.apache.pdfbox.contentstream.operator.text.ShowTextAdjusted;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLine;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLineAndSpace;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.arpent.documents.pdf.GlyphRun.Glyph;
import org.arpent.format.extract.PackedFile;
import org.jspecify.annotations.Nullable;

/** Runs the drawing instructions of a file's pages, and keeps the text with its place and its font. */
final class PageReader extends PDFStreamEngine {
    /** The cosine of each of the four directions in which text may run, a quarter turn apart. */
    private static final int[] COSINE = {1, 0, -1, 0};

    private static final int[] SINE = {0, 1, 0, -1};

    /** Text that slants by more than ten degrees is a watermark, or part of a drawing. */
    private static final float LEVEL = 0.985f;

    /** However short, a line takes memory, and so counts as this many characters against their limit. */
    private static final int LINE_COST = 10;

    /** PDFBox itself stops at 50, and would give the text of a form that holds itself as many times. */
    private static final int DEEPEST_FORM = 45;

    /** Some producers never restore what they save, but not this often on one page. */
    private static final int MOST_SAVED_STATES = 50_000;

    private final PackedFile file;
    private final GuardedParser parser;
    private final IdentityHashMap<COSDictionary, Typeface> faces = new IdentityHashMap<>();
    private final GlyphRun run = new GlyphRun();

    /** For each marked sequence that is open, whether it lies in an artifact. */
    private final Deque<Boolean> marked = new ArrayDeque<>();

    private List<List<PrintedLine>> byDirection = List.of();
    private PDRectangle box = PDRectangle.A4;
    private int direction;
    private boolean artifact;
    private float spaceAt = Float.NaN;
    private float pictured;

    /** What the open marked sequence says that its glyphs spell. The first takes all of it. */
    private @Nullable String actualText;

    private long glyphs;
    private long unknownGlyphs;
    private long lines;

    PageReader(PackedFile file, GuardedParser parser) {
        this.file = file;
        this.parser = parser;
        Stream.of(
                        new BeginMarkedContentSequence(this),
                        new BeginMarkedContentSequenceWithProperties(this),
                        new BeginText(this),
                        new Concatenate(this),
                        new DrawObject(this),
                        new EndMarkedContentSequence(this),
                        new EndText(this),
                        new MoveText(this),
                        new MoveTextSetLeading(this),
                        new NextLine(this),
                        new Restore(this),
                        new Save(this),
                        new SetCharSpacing(this),
                        new SetFontAndSize(this),
                        new SetGraphicsStateParameters(this),
                        new SetMatrix(this),
                        new SetTextHorizontalScaling(this),
                        new SetTextLeading(this),
                        new SetTextRise(this),
                        new SetWordSpacing(this),
                        new ShowText(this),
                        new ShowTextAdjusted(this),
                        new ShowTextLine(this),
                        new ShowTextLineAndSpace(this))
                .forEach(this::addOperator);
    }

    Page read(PDPage page, int number) throws IOException {
        byDirection =
                Stream.<List<PrintedLine>>generate(ArrayList::new).limit(4).toList();
        box = page.getCropBox();
        pictured = 0;
        marked.clear();
        actualText = null;
        parser.checkContents(page, number);
        processPage(page);
        endLine();
        int main = IntStream.range(0, 4)
                .boxed()
                .max(Comparator.comparingInt(way -> byDirection.get(way).stream()
                        .mapToInt(line -> line.text().length())
                        .sum()))
                .orElseThrow();
        List<PrintedLine> sideways = IntStream.range(0, 4)
                .filter(way -> way != main)
                .boxed()
                .flatMap(way -> byDirection.get(way).stream())
                .toList();
        float height = main % 2 == 0 ? box.getHeight() : box.getWidth();
        return new Page(
                number, height, byDirection.get(main), sideways, pictured > box.getWidth() * box.getHeight() / 2);
    }

    /** The share of the glyphs so far whose font does not say which characters they are. */
    double unknownShare() {
        return glyphs == 0 ? 0 : (double) unknownGlyphs / glyphs;
    }

    @Override
    protected void showGlyph(Matrix placed, PDFont font, int code, Vector advance) throws IOException {
        // Running heads will be dropped, so the exact limit is held only at the end.
        file.checkCharacters(Math.max(++glyphs * 3 / 4, LINE_COST * lines));
        float a = placed.getScaleX();
        float b = placed.getShearY();
        float scale = (float) Math.sqrt(a * a + b * b);
        int way = Math.abs(a) >= Math.abs(b) ? (a > 0 ? 0 : 2) : (b > 0 ? 1 : 3);
        float x = placed.getTranslateX();
        float y = placed.getTranslateY();
        Typeface face = face(font);
        float size = Math.abs(a * placed.getScaleY() - b * placed.getShearX()) / scale * face.em;
        if (!(size > 0) || a * COSINE[way] + b * SINE[way] < LEVEL * scale || !isOnPage(x, y)) {
            return;
        }
        String text = actualText == null ? face.text(code) : actualText;
        actualText = actualText == null ? null : "";
        float left = x * COSINE[way] + y * SINE[way];
        if (text.equals(" ")) {
            spaceAt = left;
            return;
        }
        unknownGlyphs += text.equals(Typeface.UNKNOWN) ? 1 : 0;
        // Some producers kern with a space of no width.
        boolean spaced = left - spaceAt > 0.05f * size;
        spaceAt = Float.NaN;
        Glyph glyph = new Glyph(text, left, left + advance.getX() * scale, depth(x, y, way), size, face, spaced);
        if (!run.isEmpty() && (way != direction || !run.isContinuedBy(glyph))) {
            endLine();
        }
        artifact = Boolean.TRUE.equals(marked.peek()) && (artifact || run.isEmpty());
        direction = way;
        run.add(glyph);
    }

    /** Text that is too long for its line may pass the right edge, and is still text. */
    private boolean isOnPage(float x, float y) {
        return box.contains(x, y) || (!run.isEmpty() && y > box.getLowerLeftY() && y < box.getUpperRightY());
    }

    /** How far a point lies below the top of the page, when that is turned to read text of this direction. */
    private float depth(float x, float y, int way) {
        return switch (way) {
            case 0 -> box.getUpperRightY() - y;
            case 1 -> x - box.getLowerLeftX();
            case 2 -> y - box.getLowerLeftY();
            default -> box.getUpperRightX() - x;
        };
    }

    private Typeface face(PDFont font) throws IOException {
        Typeface face = faces.get(font.getCOSObject());
        if (face == null) {
            face = new Typeface(font);
            faces.put(font.getCOSObject(), face);
        }
        return face;
    }

    private void endLine() {
        if (!run.isEmpty()) {
            List<PrintedLine> drawn = byDirection.get(direction);
            PrintedLine line = run.finish(drawn.size(), artifact);
            // Unnamed glyphs alone are the large brackets of a formula, or ornaments.
            if (!line.text().replace(Typeface.UNKNOWN, "").isBlank()) {
                drawn.add(line);
                lines++;
            }
        }
    }

    @Override
    public void beginMarkedContentSequence(COSName tag, @Nullable COSDictionary properties) {
        marked.push(COSName.ARTIFACT.equals(tag) || Boolean.TRUE.equals(marked.peek()));
        String actual = properties == null ? null : properties.getString(COSName.ACTUAL_TEXT);
        actualText = actual == null ? null : actual.replace('\u00ad', '-').replaceAll("[\\s\\p{Cntrl}]+", " ");
    }

    @Override
    public void endMarkedContentSequence() {
        marked.poll();
        actualText = null;
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        boolean image = operator.getName().equals(OperatorName.BEGIN_INLINE_IMAGE)
                || (operator.getName().equals(OperatorName.DRAW_OBJECT)
                        && !operands.isEmpty()
                        && operands.get(0) instanceof COSName name
                        && getResources().isImageXObject(name));
        if (image) {
            Matrix square = getGraphicsState().getCurrentTransformationMatrix();
            pictured += Math.abs(square.getScalingFactorX() * square.getScalingFactorY());
        }
        if (getGraphicsStackSize() > MOST_SAVED_STATES) {
            throw file.damaged("a page saves its state without end");
        }
        super.processOperator(operator, operands);
    }

    @Override
    public void showForm(PDFormXObject form) throws IOException {
        check(form);
        super.showForm(form);
    }

    @Override
    public void showTransparencyGroup(PDTransparencyGroup form) throws IOException {
        check(form);
        super.showTransparencyGroup(form);
    }

    private void check(PDFormXObject form) throws IOException {
        if (getLevel() > DEEPEST_FORM) {
            throw file.damaged("a part of a page draws itself");
        }
        parser.checkDrawn(form.getCOSObject());
    }
}
