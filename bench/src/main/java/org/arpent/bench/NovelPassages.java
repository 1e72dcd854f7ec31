package org.arpent.bench;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.prose.Prose;

/** Passages of whole paragraphs, taken at even steps through raw novels, for a {@link Teacher} to label. */
final class NovelPassages {
    private static final int CHARACTERS = 4500;

    private NovelPassages() {}

    static List<Annotated> of(List<Annotated> novels, int perNovel) {
        List<Annotated> passages = new ArrayList<>();
        for (Annotated novel : novels) {
            String text = Prose.of(novel.document()).withoutMarkup().text();
            for (int i = 1; i <= perNovel; i++) {
                int start = paragraphAfter(text, text.length() / (perNovel + 1) * i);
                String passage = text.substring(start, paragraphAfter(text, start + CHARACTERS))
                        .strip();
                if (!passage.isEmpty()) {
                    passages.add(new Annotated(Document.of(novel.document().id() + "-" + i, passage), List.of()));
                }
            }
        }
        return passages;
    }

    private static int paragraphAfter(String text, int offset) {
        int gap = text.indexOf("\n\n", offset);
        return gap < 0 ? text.length() : gap;
    }
}
