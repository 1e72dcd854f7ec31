package org.arpent.analysis.quotation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;

/** Finds direct speech by its punctuation: paired quotation marks, or a dash that opens a line of dialogue. */
final class Quotations {
    private static final Set<String> DASHES = Set.of("—", "–", "-", "―");
    // An opening mark with no partner would otherwise swallow the rest of a text that has no paragraphs.
    private static final int LONGEST = 400;

    private final Parse parse;
    private final List<Span> found = new ArrayList<>();
    private int open = -1;
    private String closer = "";

    private Quotations(Parse parse) {
        this.parse = parse;
    }

    /** The outermost quotations, with their marks, in order. */
    static List<Span> of(Parse parse) {
        Quotations scan = new Quotations(parse);
        for (int word = 0; word < parse.size(); word++) {
            scan.read(word);
        }
        scan.close(parse.size());
        return scan.found;
    }

    private void read(int word) {
        boolean startsSentence = parse.sentenceStart(word) == word;
        boolean dash = startsSentence && DASHES.contains(parse.key(word));
        if (open >= 0 && startsSentence && (dash || endsBefore(word))) {
            close(word);
        }
        boolean closes = !closer.isEmpty() && parse.key(word).equals(closer);
        if (open >= 0 && closes && !(startsSentence && opens(word)) && !isPossessive(word)) {
            close(word + 1);
        } else if (dash || (opens(word) && (open < 0 || closes))) {
            close(word);
            open = word;
            closer = dash
                    ? ""
                    : parse.key(word).equals("«") ? "»" : parse.key(word).equals("'") ? "'" : "\"";
        }
    }

    private boolean endsBefore(int word) {
        boolean paragraphs = parse.paragraph(parse.size() - 1) > 0;
        return parse.paragraph(word) != parse.paragraph(open)
                || !parse.speaker(word).equals(parse.speaker(open))
                || word - open > LONGEST
                || (closer.isEmpty() && !paragraphs && isReported(word));
    }

    /** A dash has no partner: without paragraphs, its quotation is taken to end where the past tense resumes. */
    private boolean isReported(int sentenceStart) {
        for (int word = sentenceStart; word < parse.sentenceEnd(sentenceStart); word++) {
            if (parse.feature(word, "VerbForm").equals("Fin")) {
                String tense = parse.feature(word, "Tense");
                return parse.feature(word, "Person").equals("3") && (tense.equals("Past") || tense.equals("Imp"));
            }
        }
        return false;
    }

    private boolean isPossessive(int word) {
        return closer.equals("'") && parse.tag(word) != Tag.PUNCT;
    }

    private boolean opens(int word) {
        boolean leansRight = parse.followsSpace(word) && !parse.followsSpace(word + 1);
        boolean leansLeft = !parse.followsSpace(word) && parse.followsSpace(word + 1);
        boolean endsSentence = parse.sentenceEnd(word) == word + 1 && parse.sentenceStart(word) < word;
        return switch (parse.text(word)) {
            case "“", "``", "«", "„", "‘", "`" -> true;
            case "\"" -> leansRight || (!leansLeft && !endsSentence && open < 0);
            case "'" -> parse.tag(word) == Tag.PUNCT && (leansRight || (parse.sentenceStart(word) == word && open < 0));
            default -> false;
        };
    }

    private void close(int end) {
        if (open >= 0) {
            found.add(Span.of(open, end));
        }
        open = -1;
    }
}
