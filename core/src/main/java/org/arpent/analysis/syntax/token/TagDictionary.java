package org.arpent.analysis.syntax.token;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Word;
import org.arpent.support.WordMemo;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * The parts of speech that each word has in the training treebank. Features use them for words that are not tagged yet.
 */
public final class TagDictionary {
    /** A tag's number is its place in {@link Tag}, not counting {@code NONE}. */
    private static final int TAGS = Tag.values().length - 1;

    private final Map<String, Integer> entries;
    private final WordMemo<Token> tokens = new WordMemo<>();

    private TagDictionary(Map<String, Integer> entries) {
        this.entries = entries;
    }

    static TagDictionary of(List<Word> words) {
        Map<String, int[]> counts = new HashMap<>();
        for (Word word : words) {
            int tag = Tag.of(word.upos()).ordinal() - 1;
            if (tag >= 0) {
                counts.computeIfAbsent(Forms.key(Forms.plain(word.form())), key -> new int[TAGS])[tag]++;
            }
        }
        Map<String, Integer> entries = new HashMap<>();
        counts.forEach((key, tags) -> entries.put(key, summary(tags)));
        return new TagDictionary(entries);
    }

    /** The commonest tag in the low five bits; above them, a bit for each tag that is a twentieth as common. */
    private static int summary(int[] counts) {
        int commonest = 0;
        for (int tag = 0; tag < counts.length; tag++) {
            commonest = counts[tag] > counts[commonest] ? tag : commonest;
        }
        int summary = commonest + 1;
        for (int tag = 0; tag < counts.length; tag++) {
            if (tag != commonest && 20 * counts[tag] >= counts[commonest]) {
                summary |= 32 << tag;
            }
        }
        return summary;
    }

    /** A code for the tags of a word, given its {@link Forms#key}; 0 if it is unknown. */
    public int partsOfSpeech(String key) {
        return entries.getOrDefault(key, 0);
    }

    /** What features can see of a written form. */
    public Token token(String form) {
        Token known = tokens.get(form, 0);
        return known != null ? known : tokens.put(form, 0, Token.of(form, this));
    }

    public Token[] tokens(List<String> forms) {
        Token[] all = new Token[forms.size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = token(forms.get(i));
        }
        return all;
    }

    /** The part of a code of {@link #partsOfSpeech} that names the commonest tag. */
    public static int commonest(int partsOfSpeech) {
        return partsOfSpeech & 31;
    }

    public static boolean isMostlyPronoun(int partsOfSpeech) {
        return commonest(partsOfSpeech) == Tag.PRON.ordinal();
    }

    public void write(ByteWriter out) {
        Map<String, Integer> sorted = new TreeMap<>(entries);
        out.strings(List.copyOf(sorted.keySet()));
        sorted.values().forEach(out::number);
    }

    public static TagDictionary read(ByteReader in) {
        Map<String, Integer> entries = new HashMap<>();
        in.strings().forEach(key -> entries.put(key, in.number()));
        return new TagDictionary(entries);
    }
}
