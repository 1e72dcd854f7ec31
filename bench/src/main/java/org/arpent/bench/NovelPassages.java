package org.arpent.bench;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.prose.Prose;

/** A passage of whole paragraphs from the middle of each raw novel, for a {@link Teacher} to label. */
final class NovelPassages {
    private static final int CHARACTERS = 4500;

    private NovelPassages() {}

    static List<Annotated> of(List<Annotated> novels) {
        List<Annotated> passages = new ArrayList<>();
        for (Annotated novel : novels) {
            String text = Prose.of(novel.document()).withoutMarkup().text();
            int start = paragraphAfter(text, text.length() / 2);
            String passage = text.substring(start, paragraphAfter(text, start + CHARACTERS))
                    .strip();
            if (!passage.isEmpty()) {
                passages.add(new Annotated(Document.of(novel.document().id() + "-1", passage), List.of()));
            }
        }
        return passages;
    }

    private static int paragraphAfter(String text, int offset) {
        int gap = text.indexOf("\n\n", offset);
        return gap < 0 ? text.length() : gap;
    }
}
