package org.arpent.syntax.token;

import java.util.List;

/**
 * What features can see of a written form, mostly as hashes.
 *
 * @param plain see {@link Forms#plain}
 * @param key see {@link Forms#key}
 * @param word the hash of the key
 * @param knownTags the parts of speech that the vocabulary gives the word, or 0 for an unknown word
 * @param stem the hash of its first five letters, a stand-in for the lemma
 * @param ending the hash of its last three letters
 */
public record Token(String plain, String key, int word, int shape, int knownTags, int stem, int ending) {
    /** What lies beyond the ends of a sentence. */
    public static final Token NONE = new Token("", "", -1, -1, -1, -1, -1);

    public static Token of(String form, TagDictionary dictionary) {
        String plain = Forms.plain(form);
        String key = Forms.key(plain);
        int length = key.length();
        return new Token(
                plain,
                key,
                hash(key, 0, length),
                Forms.shape(plain),
                dictionary.partsOfSpeech(key),
                hash(key, 0, 5),
                hash(key, length - 3, length));
    }

    public static Token[] of(List<String> forms, TagDictionary dictionary) {
        return forms.stream().map(form -> of(form, dictionary)).toArray(Token[]::new);
    }

    public static Token at(Token[] tokens, int index) {
        return index >= 0 && index < tokens.length ? tokens[index] : NONE;
    }

    public int prefix(int length) {
        return hash(key, 0, length);
    }

    public int suffix(int length) {
        return hash(key, key.length() - length, key.length());
    }

    /** This token as if the word had never been seen. */
    public Token masked() {
        return new Token(plain, key, 0, shape, knownTags, 0, ending);
    }

    private static int hash(String key, int from, int to) {
        int hash = 0x811c9dc5;
        for (int i = Math.max(0, from); i < Math.min(to, key.length()); i++) {
            hash = (hash ^ key.charAt(i)) * 0x01000193;
        }
        return hash;
    }
}
