package org.arpent.format.prose;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.format.prose.SpeakerLabels.Label;

/**
 * Reads the cues of SRT and WebVTT. A paragraph runs on across cues until the speaker changes, as a voice tag, a label
 * or a dash shows.
 */
public final class SubtitleProse {
    private static final Pattern TIMING = Pattern.compile("(?m)^\\h*+\\d++:[\\d:.,]++\\h*+--?>\\h*+\\d++:\\d");
    private static final Pattern NOT_A_CUE = Pattern.compile("(WEBVTT|NOTE|STYLE|REGION)(\\s|$)");
    private static final String TAG = "</?[a-zA-Z\\d][^<>]{0,200}+>|\\{\\\\[^{}]{0,200}+}";

    /** A voice tag, with the name as its group; another tag; or a sound, such as [music]. */
    private static final Pattern UNSPOKEN = Pattern.compile(
            "<v(?:\\.[^\\s<>]*+)?\\h++([^<>]{1,200}+)>|" + TAG + "|\\[[^\\[\\]]{1,60}+]|\\([\\p{Lu} ]{3,60}+\\)|[♪♫]");

    /** What may stand before a label: tags other than a voice's, and as a group the mark of a new speaker. */
    private static final Pattern OPENING =
            Pattern.compile("(?:(?!<v[ .])(?:" + TAG + ")){0,9}+([-–—](?![-\\d])|>>|&gt;&gt;)?\\h*+");

    private final String source;
    private final boolean vtt;
    private final MappedText prose;
    private final SpeakerLabels labels;
    private String speaker = "";

    /** Where the open paragraph begins, with its first cue's number and times, and where its last line ends. */
    private int start;

    private int end;

    private SubtitleProse(String source, boolean vtt) {
        this.source = source;
        this.vtt = vtt;
        this.prose = new MappedText(source);
        this.labels = SpeakerLabels.capitalised(source);
    }

    /** Whether a text has the times of at least one cue. */
    public static boolean hasCue(String text) {
        return TIMING.matcher(text).find();
    }

    static MappedText read(String source, boolean vtt) {
        return new SubtitleProse(source, vtt).read();
    }

    private MappedText read() {
        List<Line> lines = Line.all(source);
        boolean afterBlank = true;
        boolean skipping = false;
        int cueStart = -1;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            boolean identifier = i + 1 < lines.size()
                    && isTiming(lines.get(i + 1))
                    && (afterBlank || line.in(source).chars().allMatch(Character::isDigit));
            if (line.isBlank()) {
                skipping = false;
            } else if (identifier || isTiming(line)) {
                skipping = false;
                cueStart = cueStart < 0 ? line.start() : cueStart;
            } else if (skipping
                    || (vtt && afterBlank && NOT_A_CUE.matcher(line.in(source)).lookingAt())) {
                skipping = true;
            } else {
                readLine(line, cueStart < 0 ? line.start() : cueStart);
                cueStart = -1;
            }
            afterBlank = line.isBlank();
        }
        prose.endBlock(Block.spoken(speaker, start, end));
        return prose;
    }

    private boolean isTiming(Line line) {
        return TIMING.matcher(line.in(source)).lookingAt();
    }

    /** {@code from} is where the line's cue begins if this is its first line, and else where the line does. */
    private void readLine(Line line, int from) {
        Matcher opening = OPENING.matcher(source).region(line.start(), line.end());
        int at = opening.lookingAt() ? opening.end() : line.start();
        Optional<Label> label = labels.at(at, line.end());
        if (label.isPresent()) {
            at = label.get().end();
            changeSpeaker(label.get().speaker(), from);
        } else if (opening.group(1) != null) {
            endParagraph("", from);
        }
        start = prose.isParagraphEmpty() ? from : start;
        for (Matcher unspoken = UNSPOKEN.matcher(source).region(at, line.end()); unspoken.find(); at = unspoken.end()) {
            copy(at, unspoken.start());
            if (unspoken.group(1) != null) {
                String name = unspoken.group(1).strip();
                changeSpeaker(
                        name.contains("&") ? CharacterReferences.decode(name) : name,
                        prose.position() > line.start() ? unspoken.start() : from);
            }
        }
        copy(at, line.end());
        prose.addBreak(line.end(), line.end());
        end = line.end();
    }

    private void changeSpeaker(String name, int from) {
        if (!name.equals(speaker)) {
            endParagraph(name, from);
        }
    }

    private void endParagraph(String nextSpeaker, int nextStart) {
        prose.endBlock(Block.spoken(speaker, start, end));
        speaker = nextSpeaker;
        start = nextStart;
    }

    private void copy(int from, int to) {
        if (vtt) {
            CharacterReferences.copy(source, from, to, prose);
        } else {
            prose.copy(from, to);
        }
    }
}
