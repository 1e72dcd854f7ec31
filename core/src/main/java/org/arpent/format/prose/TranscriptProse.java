package org.arpent.format.prose;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.format.prose.SpeakerLabels.Label;

/** Reads a transcript or a chat. A turn begins at a label, and goes on over the lines that have none. */
final class TranscriptProse {
    /** A time that opens a line in brackets or fills it, and a note such as [laughs] or [00:12]. */
    private static final Pattern UNSPOKEN = Pattern.compile(
            "^(?:" + SpeakerLabels.TIME + "(?:(?<=[\\])])|$))|\\[[^\\[\\]]{1,60}+]|\\((?i:laughs|laughter|rires?)\\)");

    private TranscriptProse() {}

    static MappedText read(String source) {
        MappedText prose = new MappedText(source);
        SpeakerLabels labels = SpeakerLabels.of(source);
        Matcher unspoken = UNSPOKEN.matcher(source);
        String speaker = "";
        int start = 0;
        int end = 0;
        boolean open = false;
        for (Line line : Line.all(source)) {
            Optional<Label> label = labels.at(line.start(), line.end());
            if (label.isPresent() || (line.isBlank() && !prose.isParagraphEmpty())) {
                prose.endBlock(Block.spoken(speaker, start, end));
                open = false;
            }
            if (line.isBlank()) {
                continue;
            }
            start = open ? start : line.start();
            end = line.end();
            open = true;
            speaker = label.map(Label::speaker).orElse(speaker);
            int at = label.map(Label::end).orElse(line.start());
            for (unspoken.region(at, end); unspoken.find(); at = unspoken.end()) {
                prose.copy(at, unspoken.start());
            }
            prose.copy(at, end);
            prose.addBreak(end, end);
        }
        prose.endBlock(Block.spoken(speaker, start, end));
        return prose;
    }
}
