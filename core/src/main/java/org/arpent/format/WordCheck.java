package org.arpent.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.arpent.document.Advice;
import org.arpent.document.InputException;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;

/** Makes sure that a response speaks of its key's words. Mentions are positions, so one extra word shifts them all. */
final class WordCheck {
    /** What files write in place of a word. The last is the filler of the reference scorer's own test cases. */
    private static final Set<String> PLACEHOLDERS = Set.of("", "_", "-", "[WORD]", "jnk");

    private static final Map<String, String> TREEBANK_ESCAPES =
            Map.of("-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}");

    private static final Pattern CONLLU_WORD = Pattern.compile("\\d+\\s");
    private static final Pattern CONLL2012_WORD = Pattern.compile("\\s*[^#\\s]");

    private WordCheck() {}

    /** Throws at the first difference in length or, if {@code spelling} is set, in a word. */
    static void run(Entry key, Entry response, boolean spelling) {
        List<String> wanted = forms(key);
        List<String> given = forms(response);
        int common = Math.min(wanted.size(), given.size());
        int at = 0;
        while (at < common && agree(wanted.get(at), given.get(at))) {
            at++;
        }
        boolean sameLength = wanted.size() == given.size();
        if (sameLength && (at == common || !spelling)) {
            return;
        }
        throw new InputException(
                response.source(),
                lineOf(response, at),
                "document " + key.document().id() + " differs from the key at word " + (at + 1) + ": the response has "
                        + quote(given, at) + " where the key (" + key.source() + ":" + lineOf(key, at) + ") has "
                        + quote(wanted, at)
                        + (sameLength
                                ? ". To score by position all the same, " + Advice.IGNORE_WORDS.words()
                                : ". The response has " + given.size() + " words and the key " + wanted.size()));
    }

    /** The words, empty nodes apart. */
    static List<String> forms(Entry entry) {
        List<String> forms = new ArrayList<>();
        for (Sentence sentence : entry.document().sentences()) {
            for (Word word : sentence.words()) {
                if (!word.empty()) {
                    forms.add(word.form());
                }
            }
        }
        return forms;
    }

    private static boolean agree(String a, String b) {
        return a.equals(b) || PLACEHOLDERS.contains(a) || PLACEHOLDERS.contains(b) || plain(a).equals(plain(b));
    }

    /** Undoes what formats do to a word: escaped brackets, decomposed accents, and underscores for spaces. */
    private static String plain(String form) {
        return Normalizer.normalize(TREEBANK_ESCAPES.getOrDefault(form, form), Normalizer.Form.NFC)
                .replaceAll("[\\h_]", "");
    }

    private static String quote(List<String> forms, int at) {
        return at < forms.size() ? '"' + Excerpt.bare(forms.get(at)) + '"' : "no more words";
    }

    /**
     * The line of a word. Documents do not keep it, so it is looked up in the file. Where that cannot be done, as in a
     * stream, it is the line on which the document begins.
     */
    private static int lineOf(Entry entry, int word) {
        if (entry.format() != Format.CONLLU && entry.format() != Format.CONLL2012) {
            return entry.line();
        }
        Pattern row = entry.format() == Format.CONLLU ? CONLLU_WORD : CONLL2012_WORD;
        int found = entry.line();
        try {
            Path file = Path.of(entry.source());
            try (InputStream in =
                    Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
                Source source = new Source(in, entry.source(), null, Limits.DEFAULT::get, warning -> {});
                int left = Math.min(word + 1, forms(entry).size());
                for (String line = source.next(); line != null && left > 0; line = source.next()) {
                    if (source.line() >= entry.line() && row.matcher(line).lookingAt()) {
                        found = source.line();
                        left--;
                    }
                }
            }
            return found;
        } catch (IOException | InputException | InvalidPathException e) {
            return entry.line();
        }
    }
}
