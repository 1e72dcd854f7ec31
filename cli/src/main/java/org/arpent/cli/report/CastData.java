package org.arpent.cli.report;

import java.util.List;
import org.arpent.cast.Passage;

/** What the script of a {@link CastPage} needs beside the table. It holds the text once, and lists in place of objects. */
final class CastData {
    private CastData() {}

    /** JSON that cannot end the script element around it. {@code cast.js} names the items of each list. */
    static String of(TitledCast book) {
        return new JsonObject()
                .with("language", book.language())
                .with("length", book.length())
                .with(
                        "ties",
                        book.cast().ties().stream()
                                .map(tie -> List.of(tie.source(), tie.target(), tie.paragraphs(), tie.exchanges()))
                                .toList())
                .with(
                        "chapters",
                        book.cast().chapters().stream()
                                .map(chapter -> List.of(chapter.start(), chapter.name(), chapter.title()))
                                .toList())
                .with(
                        "passages",
                        book.passages().stream().map(CastData::passage).toList())
                .line()
                .replace("<", "\\u003c");
    }

    private static List<Object> passage(Passage passage) {
        return List.of(
                passage.start(),
                passage.heading() ? 1 : 0,
                passage.speaker(),
                passage.text(),
                passage.mentions().stream()
                        .map(mark -> List.of(mark.character(), mark.start(), mark.end()))
                        .toList(),
                passage.speeches().stream()
                        .map(mark ->
                                List.of(mark.character(), mark.start(), mark.end(), (int) (100 * mark.confidence())))
                        .toList());
    }
}
