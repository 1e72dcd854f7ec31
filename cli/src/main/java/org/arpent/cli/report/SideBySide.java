package org.arpent.cli.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.arpent.document.Span;
import org.arpent.evaluate.Diagnosis;
import org.arpent.evaluate.Diagnosis.Mark;
import org.arpent.evaluate.Mistake.Kind;

/** One column of a document's table: the mentions of one side, sentence by sentence. */
final class SideBySide {
    /** An unbroken part of a mention. */
    private record Piece(Span span, Mark mark) {}

    private final List<String> words;
    private final List<Piece> pieces;
    private final Set<Span> mislinked;
    private final List<Piece> open = new ArrayList<>();
    private final int colouredEntities;
    private final Function<Span, String> names;
    private int next;

    /**
     * @param mislinked the mentions to outline
     * @param colouredEntities the highest number that gets a colour; the others are grey
     * @param names names a mention within its table
     */
    SideBySide(
            List<String> words,
            List<Mark> marks,
            Set<Span> mislinked,
            int colouredEntities,
            Function<Span, String> names) {
        this.words = words;
        this.mislinked = mislinked;
        this.colouredEntities = colouredEntities;
        this.names = names;
        pieces = marks.stream()
                .flatMap(mark -> mark.span().parts().stream().map(part -> new Piece(part, mark)))
                .sorted(Comparator.comparing(Piece::span))
                .toList();
    }

    private static SideBySide side(Diagnosis document, boolean inKey) {
        Set<Span> mislinked = document.mistakes().stream()
                .filter(mistake -> mistake.kind() == (inKey ? Kind.MISSED_LINK : Kind.WRONG_LINK))
                .map(mistake -> mistake.mentions().get(1))
                .collect(Collectors.toSet());
        int keyEntities = document.key().stream().mapToInt(Mark::entity).max().orElse(0);
        return new SideBySide(
                document.words(),
                inKey ? document.key() : document.response(),
                mislinked,
                keyEntities,
                span -> mention(inKey, span));
    }

    /** A row for each sentence, with the key on the left and the response on the right. */
    static String of(int index, Diagnosis document) {
        SideBySide key = side(document, true);
        SideBySide response = side(document, false);
        StringBuilder html = new StringBuilder(
                "<table class=\"sides\"><thead><tr><th class=\"number\">#</th><th>Key</th><th>Response</th></tr></thead>\n");
        List<Integer> starts = document.sentenceStarts();
        for (int s = 0; s < starts.size(); s++) {
            int end =
                    s + 1 < starts.size() ? starts.get(s + 1) : document.words().size();
            html.append("<tr id=\"%s\"><td class=\"number muted\">%s</td><td>%s</td><td>%s</td></tr>\n"
                    .formatted(
                            anchor(index, s + 1),
                            s + 1,
                            key.cell(starts.get(s), end, Set.of()),
                            response.cell(starts.get(s), end, Set.of())));
        }
        return html.append("</table>\n").toString();
    }

    static String anchor(int document, int sentence) {
        return "d" + document + "s" + sentence;
    }

    /** Names a mention within its document's table, so that an example can point to it. */
    static String mention(boolean inKey, Span span) {
        return (inKey ? "k" : "r")
                + span.parts().stream()
                        .map(part -> part.start() + "-" + part.end())
                        .collect(Collectors.joining("_"));
    }

    /** The words of the next sentence. Elements must nest, so a mention that crosses another, or the end of the sentence, is closed and opened again. */
    String cell(int from, int to, Set<Integer> unspaced) {
        StringBuilder html = new StringBuilder();
        int written = 0;
        for (int at = from; at < to; at++) {
            while (next < pieces.size() && pieces.get(next).span.start() == at) {
                open.add(pieces.get(next++));
            }
            for (; written < open.size(); written++) {
                html.append(tag(open.get(written).mark));
            }
            boolean zero = !open.isEmpty() && open.get(written - 1).span.size() == 1;
            html.append(words.get(at).isEmpty() && zero ? "∅" : Html.escape(words.get(at)));
            int end = at + 1;
            int kept = 0;
            while (end < to && kept < open.size() && open.get(kept).span.end() > end) {
                kept++;
            }
            for (; written > kept; written--) {
                Piece piece = open.get(written - 1);
                html.append(piece.span.end() == end ? "<sub>" + piece.mark.entity() + "</sub></span>" : "</span>");
            }
            open.removeIf(piece -> piece.span.end() == end);
            html.append(unspaced.contains(at) ? "" : " ");
        }
        return html.toString();
    }

    private String tag(Mark mark) {
        String state = !mark.matched() ? " unmatched" : mislinked.contains(mark.span()) ? " mislinked" : "";
        String stray = mark.entity() > colouredEntities ? " stray" : "";
        return "<span class=\"entity" + stray + state + "\" data-entity=\"" + mark.entity() + "\" data-mention=\""
                + names.apply(mark.span()) + "\" style=\"--hue:" + Html.hue(mark.entity()) + "\">";
    }
}
