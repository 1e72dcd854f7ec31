package org.arpent.format.prose;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a transcript, a chat or a play. A turn begins at a label, and goes on over the lines that have none. A play's
 * headings and stage directions are nobody's speech: they are shown, but not resolved.
 */
final class DialogueProse {
    /** A time that opens a line in brackets, or fills it. */
    private static final Pattern TIME = Pattern.compile(LabelForm.Parts.TIME + "(?:(?<=[\\])])|$)");

    /** A note such as [laughs] or [00:12]. */
    private static final Pattern NOTE =
            Pattern.compile("\\[[^\\[\\]\\v]{1,60}+]|\\(" + LayoutWords.anyOf("sound") + "\\)");

    /** So many paragraphs below a scene's heading may describe it. */
    private static final int SETTING = 4;

    /** A shorter line of a play is verse, whose end was chosen by the writer. */
    private static final int WRAPPED = 56;

    private final String source;
    private final boolean play;
    private final MappedText prose;
    private final List<Line> lines;
    private final SpeakerLabels labels;
    private final BitSet unspoken = new BitSet();
    private String speaker = "";

    /** How many more paragraphs may describe the scene. */
    private int setting;

    private DialogueProse(String source, Markup markup) {
        this.source = source;
        this.play = markup == Markup.PLAY;
        this.prose = new MappedText(source);
        this.lines = Line.all(source);
        this.labels = new SpeakerLabels(source, lines, markup);
        if (play) {
            unspoken.or(StageDirections.inline(source));
        } else {
            NOTE.matcher(source).results().forEach(note -> unspoken.set(note.start(), note.end()));
        }
    }

    static MappedText read(String source, Markup markup) {
        DialogueProse reader = new DialogueProse(source, markup);
        BitSet emphasis = PlainProse.emphasis(source);
        for (int first = 0; first < reader.lines.size(); ) {
            int after = reader.paragraphEnd(first);
            reader.readParagraph(first, after, emphasis);
            first = after;
        }
        reader.prose.warnings().addAll(reader.labels.warnings());
        return reader.prose;
    }

    static boolean opensWithTime(String source, Line line) {
        return TIME.matcher(source).region(line.start(), line.end()).lookingAt();
    }

    /** The index after a paragraph's last line. A label that stands apart belongs to the paragraph below it. */
    private int paragraphEnd(int first) {
        int next = first + 1;
        for (; next < lines.size() && labels.at(next).isEmpty(); next++) {
            Line line = lines.get(next);
            boolean belowLabel = labels.at(next - 1).filter(labels::isBare).isPresent();
            boolean entrance =
                    play && lines.get(next - 1).endsSentence(source) && StageDirections.isEntrance(line.in(source));
            if (isHeading(next) || (!belowLabel && (line.opens() || entrance))) {
                break;
            }
        }
        return next;
    }

    private boolean isHeading(int index) {
        String line = lines.get(index).in(source);
        return play && (lines.get(index).opens() || SpeakerNames.isCapitals(line)) && StageDirections.isHeading(line);
    }

    private void readParagraph(int first, int after, BitSet emphasis) {
        int start = lines.get(first).start();
        int end = lines.get(after - 1).end();
        Optional<Label> label = labels.at(first);
        if (isHeading(first)) {
            speaker = "";
            setting = SETTING;
            int headingEnd = lines.get(first).end();
            int level = StageDirections.isAct(source.substring(start, headingEnd)) ? 1 : 2;
            prose.outline().addVerbatim(new Block(Block.Kind.HEADING, start, headingEnd, level, ""));
            prose.outline()
                    .addVerbatim(new Block(
                            Block.Kind.NOTE,
                            after > first + 1 ? lines.get(first + 1).start() : end,
                            end));
            return;
        }
        if (label.isPresent()) {
            speaker = labels.speaker(label.get());
            setting = 0;
        } else if (play && isDirection(source.substring(start, end), start, end)) {
            prose.outline().addVerbatim(new Block(Block.Kind.NOTE, start, end));
            return;
        }
        for (int i = first; i < after; i++) {
            Line line = lines.get(i);
            Matcher time = TIME.matcher(source).region(line.start(), line.end());
            int from = labels.at(i).map(Label::end).orElse(time.lookingAt() ? time.end() : line.start());
            for (int at = from; at < line.end(); at++) {
                if (!unspoken.get(at) && !emphasis.get(at)) {
                    prose.copy(at, at + 1);
                }
            }
            if (play && line.end() - line.start() < WRAPPED) {
                prose.addLineBreak(line.end(), line.end());
            } else {
                prose.addBreak(line.end(), line.end());
            }
        }
        // Without a label, a paragraph of a play may go on with a speech, or may be a direction that nothing marks.
        boolean unsure = play && label.isEmpty() && !StageDirections.isSpeech(source.substring(start, end));
        speaker = source.startsWith("***", start) ? "" : speaker;
        prose.endBlock(Block.spoken(unsure ? "" : speaker, start, end));
    }

    private boolean isDirection(String paragraph, int start, int end) {
        boolean bracketed = unspoken.get(start, end).cardinality() == paragraph.length();
        boolean italic = paragraph.matches("_[^_]++_\\.?");
        boolean describes = setting-- > 0;
        return bracketed
                || StageDirections.isEntrance(paragraph)
                || ((italic || describes) && !StageDirections.isSpeech(paragraph));
    }
}
