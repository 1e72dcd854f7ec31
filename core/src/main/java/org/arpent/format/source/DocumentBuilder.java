package org.arpent.format.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;

/** A tokenised document while it is being read. Its text is rebuilt from its tokens and the spaces between them. */
public final class DocumentBuilder {
    /** What stands between paragraphs when the input does not say. */
    public static final String PARAGRAPH_BREAK = "\n\n";

    public final Map<String, String> attributes = new LinkedHashMap<>();

    private final Source source;
    private final StringBuilder text = new StringBuilder();
    private final List<Sentence> sentences = new ArrayList<>();
    private final Map<String, String> strings = new HashMap<>();
    private String space = "";
    private boolean spaceIsGiven;
    private int words;

    public DocumentBuilder(Source source) {
        this.source = source;
    }

    /** The position that the next sentence's first word will have. */
    public int position() {
        return words;
    }

    /** Where the last token ends. */
    public int offset() {
        return text.length();
    }

    /** Adds a token to the text and returns where it starts. One space comes first, unless the input gave another. */
    public int append(String form, int line) {
        int start = text.append(spaceIsGiven || text.isEmpty() ? space : " ").length();
        source.checkCharacters(text.append(form).length(), line);
        space = "";
        spaceIsGiven = false;
        return start;
    }

    /** Gives what stands after the last token or before the next. */
    public void addSpace(String more) {
        space += more;
        spaceIsGiven = true;
    }

    public void startParagraph() {
        if (space.isEmpty() && !text.isEmpty()) {
            addSpace(PARAGRAPH_BREAK);
        }
    }

    public void add(Sentence sentence) {
        sentences.add(sentence);
        words += sentence.words().size();
    }

    /** One copy of each form or tag, which halves the memory that a corpus takes. */
    public String shared(String value) {
        String known = strings.putIfAbsent(value, value);
        return known == null ? value : known;
    }

    public Document finish(String id, String genre) {
        return new Document(id, text.append(space).toString(), genre, List.of(), sentences, attributes);
    }

    /** The chain of these mentions, which are sorted in place. */
    public static Chain inTextOrder(String id, List<Markable> mentions) {
        mentions.sort(Comparator.comparing(Markable::span));
        return new Chain(id, mentions);
    }
}
