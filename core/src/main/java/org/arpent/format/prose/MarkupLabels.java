package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Turn;

/**
 * Finds the speakers of an interview or a meeting that is written in Markdown or HTML, as in {@code **Ana:** I rang.} Its
 * paragraphs are judged as plain text is, once the markup is gone.
 */
final class MarkupLabels {
    private MarkupLabels() {}

    /** If some prose is a dialogue, takes its labels out and gives each turn its speaker. */
    static MappedText apply(MappedText prose) {
        String text = paragraphs(prose);
        Markup layout = DialogueLayout.of(text);
        if (!layout.isDialogue()) {
            return prose;
        }
        List<Line> lines = Line.all(text);
        SpeakerLabels labels = new SpeakerLabels(text, lines, layout);
        List<Turn> names = new ArrayList<>();
        for (Label label : labels.all()) {
            names.add(new Turn(labels.speaker(label), lines.get(label.line()).start(), label.end()));
        }
        if (isConversation(text, names)) {
            prose.takeOutLabels(names);
        }
        return prose;
    }

    /** The prose with the source's line ends, and with headings, cells and block quotes blanked. No index moves. */
    private static String paragraphs(MappedText prose) {
        StringBuilder text = new StringBuilder(prose.text());
        for (Turn paragraph : prose.paragraphs()) {
            boolean plain = prose.isInParagraphBlock(paragraph.start());
            for (int i = paragraph.start(); i < paragraph.end(); i++) {
                if (!plain) {
                    text.setCharAt(i, ' ');
                } else if (text.charAt(i) == ' ' && prose.partsLines(i)) {
                    text.setCharAt(i, '\n');
                }
            }
        }
        return text.toString();
    }

    /** Manuals set many a "Default:" in bold, so here a speaker must come back, and a third of the turns sound spoken. */
    private static boolean isConversation(String text, List<Turn> names) {
        int spoken = 0;
        for (int i = 0; i < names.size(); i++) {
            int start = names.get(i).end();
            int end = i + 1 < names.size() ? names.get(i + 1).start() : text.length();
            String opening = text.substring(start, Math.min(end, start + DialogueLayout.OPENING));
            String firstParagraph = opening.strip().split("\n\n", 2)[0];
            spoken += StageDirections.isSpeech(firstParagraph) ? 1 : 0;
        }
        long speakers = names.stream().map(Turn::speaker).distinct().count();
        return speakers > 1 && speakers < names.size() && 3 * spoken >= names.size();
    }
}
