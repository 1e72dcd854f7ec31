package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the cues of subtitles. A paragraph runs on across cues until the speaker changes, as a voice tag, a label or a dash
 * shows. What a rolling caption carries over from the cue before is read once.
 */
final class SubtitleProse {
    private static final String TAG = "</?[a-zA-Z\\d][^<>]{0,200}+>|\\{\\\\[^{}]{0,200}+}";
    private static final Pattern VOICE = Pattern.compile("<v(?:\\.[^\\s<>]*+)?\\h++([^<>]{1,200}+)>");

    /** A voice tag, with the name as its group; a ruby annotation; another tag; or a sound, such as [music]. */
    private static final Pattern UNSPOKEN = Pattern.compile(
            VOICE + "|<r[tp]\\b[^<>]*+>[^<]*+|" + TAG + "|\\[[^\\[\\]]{1,60}+]|\\([\\p{Lu} ]{3,60}+\\)|[♪♫]");

    /** What may stand before a label: direction marks, tags other than a voice's, and as a group the mark of a new speaker. */
    private static final Pattern OPENING =
            Pattern.compile("(?:(?!<v[ .])(?:" + TAG + ")|&(?:lrm|rlm|#820[67]|#x200[eEfF]);"
                    + "|[\u200e\u200f\u202a-\u202e]){0,9}+([-–—](?![-\\d])|>>|&gt;&gt;)?\\h*+(?:&lrm;|&rlm;)?");

    /** Some exports name the speaker in a cue's identifier: {@code 12 "Ana Ruiz" (4711)}. */
    private static final Pattern NAMED_CUE = Pattern.compile("\\d++\\h++\"([^\"]++)\".*");

    private final String source;
    private final MappedText prose;
    private final List<SubtitleCue> cues;
    private final SpeakerLabels labels;
    private final Map<String, String> voices;

    /** Who says the open paragraph, and who says the next words. A voice that ends and begins again is one turn. */
    private String speaker = "";

    private String nextSpeaker = "";

    /** Where the open paragraph begins, with its first cue's number and times, and where its last line ends. */
    private int start;

    private int end;

    private SubtitleProse(String source, Markup markup) {
        this.source = source;
        this.prose = new MappedText(source);
        this.cues = SubtitleCue.all(source, markup == Markup.VTT);
        List<Line> lines = new ArrayList<>();
        for (SubtitleCue cue : cues) {
            for (Line line : cue.lines()) {
                Matcher opening = opening(line);
                boolean opens = line.equals(cue.lines().get(0)) || opening.group(1) != null;
                lines.add(new Line(opening.end(), line.end(), opens));
            }
        }
        this.labels = new SpeakerLabels(source, lines, markup);
        this.voices = SpeakerNames.of(VOICE.matcher(source)
                .results()
                .map(voice -> voice(voice.group(1)))
                .toList());
    }

    static MappedText read(String source, Markup markup) {
        return new SubtitleProse(source, markup).read();
    }

    private MappedText read() {
        RollingCaptions rolling = new RollingCaptions(source, cues);
        int index = 0;
        for (int i = 0; i < cues.size(); i++) {
            SubtitleCue cue = cues.get(i);
            Matcher named = NAMED_CUE.matcher(cue.identifier());
            nextSpeaker = named.matches() ? SpeakerNames.name(named.group(1)) : nextSpeaker;
            int fresh = rolling.freshStart(i);
            for (Line line : cue.lines()) {
                Optional<Label> label = labels.at(index++);
                if (line.end() > fresh) {
                    readLine(line, label, fresh, line.equals(cue.lines().get(0)) ? cue.start() : line.start());
                }
            }
            if (!rolling.rolls()) {
                prose.addLineBreak(end, end);
            }
        }
        prose.endBlock(Block.spoken(speaker, start, end));
        prose.warnings().addAll(labels.warnings());
        return prose;
    }

    /**
     * Reads a line.
     *
     * @param fresh where the words begin that the cue before did not have
     * @param from where the line's cue begins if this is its first line, and else where the line does
     */
    private void readLine(Line line, Optional<Label> label, int fresh, int from) {
        Matcher opening = opening(line);
        int at = Math.max(fresh, label.map(Label::end).orElse(opening.end()));
        if (label.isPresent()) {
            nextSpeaker = labels.speaker(label.get());
        } else if (opening.group(1) != null && fresh <= line.start()) {
            nextSpeaker = "";
            prose.endBlock(Block.spoken(speaker, start, end));
        }
        for (Matcher unspoken = UNSPOKEN.matcher(source).region(at, line.end()); unspoken.find(); at = unspoken.end()) {
            copy(at, unspoken.start(), line, from);
            if (unspoken.group(1) != null) {
                nextSpeaker = voices.getOrDefault(voice(unspoken.group(1)), "");
            } else if (unspoken.group().equals("</v>")) {
                nextSpeaker = "";
            }
        }
        copy(at, line.end(), line, from);
        prose.addBreak(line.end(), line.end());
        end = line.end();
    }

    private void copy(int from, int to, Line line, int lineStart) {
        if (!source.substring(from, to).isBlank()) {
            if (!nextSpeaker.equals(speaker)) {
                prose.endBlock(Block.spoken(speaker, start, end));
                speaker = nextSpeaker;
            }
            start = !prose.isBlockEmpty() ? start : prose.position() > line.start() ? from : lineStart;
        }
        CharacterReferences.copy(source, from, to, prose);
    }

    private Matcher opening(Line line) {
        Matcher opening = OPENING.matcher(source).region(line.start(), line.end());
        // It matches the empty string too.
        opening.lookingAt();
        return opening;
    }

    private static String voice(String written) {
        return written.contains("&") ? CharacterReferences.decode(written) : written;
    }
}
