package org.arpent.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.Document;
import org.arpent.document.Sentence;

/** A tokenised document while it is being read. Its text is rebuilt from its tokens and the spaces between them. */
final class Draft {
    /** What stands between paragraphs when the input does not say. */
    static final String PARAGRAPH_BREAK = "\n\n";

    final Map<String, String> attributes = new LinkedHashMap<>();

    private final Source source;
    private final StringBuilder text = new StringBuilder();
    private final List<Sentence> sentences = new ArrayList<>();
    private final Map<String, String> strings = new HashMap<>();
    private String space = "";
    private boolean spaceIsGiven;
    private int words;

    Draft(Source source) {
        this.source = source;
    }

    /** The position that the next sentence's first word will have. */
    int position() {
        return words;
    }

    /** Where the last token ends. */
    int offset() {
        return text.length();
    }

    /** Adds a token to the text and returns where it starts. One space comes first, unless the input gave another. */
    int append(String form, int line) {
        int start = text.append(spaceIsGiven || text.isEmpty() ? space : " ").length();
        source.checkCharacters(text.append(form).length(), line);
        space = "";
        spaceIsGiven = false;
        return start;
    }

    /** Gives what stands after the last token or before the next. */
    void addSpace(String more) {
        space += more;
        spaceIsGiven = true;
    }

    void startParagraph() {
        if (space.isEmpty() && !text.isEmpty()) {
            addSpace(PARAGRAPH_BREAK);
        }
    }

    void add(Sentence sentence) {
        sentences.add(sentence);
        words += sentence.words().size();
    }

    /** One copy of each form or tag, which halves the memory that a corpus takes. */
    String shared(String value) {
        String known = strings.putIfAbsent(value, value);
        return known == null ? value : known;
    }

    Document finish(String id, String genre) {
        return new Document(id, text.append(space).toString(), genre, List.of(), sentences, attributes);
    }
}
