package org.arpent.analysis.constituency;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.analysis.constituency.HeadRules.Constituent;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/**
 * Converts constituency trees to dependencies in the manner of UD. Each phrase becomes the subtree of its head, so the
 * phrases are among the candidate mentions.
 */
public final class Dependencies {
    // An opening bracket with its label, less any function tag or index; the word; or a closing bracket.
    private static final Pattern PIECE = Pattern.compile("\\(([^()*=-]*)[^()*]*|[*)]");

    private record Open(String label, List<Constituent> children) {}

    private Dependencies() {}

    /** Fills each sentence that has parse bits and no dependencies. One whose brackets do not balance stays as it is. */
    public static Document fromParseBits(Document document) {
        if (document.sentences().stream()
                .allMatch(sentence -> sentence.brackets().isEmpty())) {
            return document;
        }
        TagConversion tags = new TagConversion();
        return document.withSentences(document.sentences().stream()
                .map(sentence -> sentence.isParsed()
                                || sentence.brackets().size()
                                        != sentence.words().size()
                        ? sentence
                        : convert(sentence, tags))
                .toList());
    }

    private static Sentence convert(Sentence sentence, TagConversion tags) {
        Word[] words = sentence.words().stream().map(tags::describe).toArray(Word[]::new);
        Deque<Open> open = new ArrayDeque<>(List.of(new Open("", new ArrayList<>())));
        for (int i = 0; i < words.length; i++) {
            int stars = 0;
            for (Matcher piece = PIECE.matcher(sentence.brackets().get(i)); piece.find(); ) {
                if (piece.group(1) != null) {
                    open.push(new Open(piece.group(1), new ArrayList<>()));
                } else if (piece.group().equals("*")) {
                    open.element().children.add(new Constituent(words[i].upos(), i));
                    stars++;
                } else if (open.size() == 1 || open.element().children.isEmpty()) {
                    return sentence;
                } else {
                    Open closed = open.pop();
                    open.element().children.add(HeadRules.close(closed.label, closed.children, words));
                }
            }
            if (stars != 1) {
                return sentence;
            }
        }
        if (open.size() > 1) {
            return sentence;
        }
        int root = HeadRules.close("", open.element().children, words).head();
        words[root] = words[root].withDependency(Word.ROOT, "root");
        return sentence.withWords(List.of(words));
    }
}
