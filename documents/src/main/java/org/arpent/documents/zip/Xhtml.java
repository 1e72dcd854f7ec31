package org.arpent.documents.zip;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.arpent.format.prose.ExtractedText;
import org.arpent.format.prose.Prose;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;

/** Hands a page of XHTML to the HTML reader of core. */
final class Xhtml {
    private static final String HEADINGS = "h1, h2, h3, h4, h5, h6";

    private Xhtml() {}

    /**
     * Adds the blocks of a page to a text. Its notes go to the end of their section, where they break no sentence and
     * stand between no pronoun and its antecedent.
     *
     * @param notes a selector for the notes
     */
    static void append(org.jsoup.nodes.Document page, String notes, ExtractedText text) {
        page.select("head").remove();
        Element body = page.selectFirst("body");
        if (body == null) {
            return;
        }
        Evaluator note = Selector.evaluatorOf(notes);
        List<Element> waiting = new ArrayList<>();
        for (Element element : body.select(notes + ", " + HEADINGS)) {
            if (element.is(note)) {
                element.remove();
                waiting.add(element);
            } else if (!waiting.isEmpty() && element.closest(note) == null) {
                element.before(new Element("div").appendChildren(waiting));
                waiting.clear();
            }
        }
        body.appendChildren(waiting);
        page.outputSettings().prettyPrint(false).charset(StandardCharsets.UTF_8);
        text.append(Prose.ofHtml(body.outerHtml()), "");
    }
}
