package org.arpent.analysis.syntax.token;

/**
 * What features can see of a written form, mostly as hashes. Tokens come from a {@link TagDictionary}.
 *
 * @param plain see {@link Forms#plain}
 * @param lower the plain form in lower case
 * @param key see {@link Forms#key}
 * @param word the hash of the key
 * @param knownTags the parts of speech that the vocabulary gives the word, or 0 for an unknown word
 * @param stem the hash of its first five letters, a stand-in for the lemma
 * @param ending the hash of its last three letters
 * @param affixes the hashes of its short suffixes, then those of its short prefixes
 */
public record Token(
        String form,
        String plain,
        String lower,
        String key,
        int word,
        int shape,
        int knownTags,
        int stem,
        int ending,
        int[] affixes) {
    private static final int LONGEST_SUFFIX = 6;
    private static final int LONGEST_PREFIX = 3;

    /** What lies beyond the ends of a sentence. */
    public static final Token NONE = new Token("", "", "", "", -1, -1, -1, -1, -1, affixes(""));

    static Token of(String form, TagDictionary dictionary) {
        String plain = Forms.plain(form);
        String key = Forms.key(plain);
        int length = key.length();
        return new Token(
                form,
                plain,
                Forms.lower(plain),
                key,
                hash(key, 0, length),
                Forms.shape(plain),
                dictionary.partsOfSpeech(key),
                hash(key, 0, 5),
                hash(key, length - 3, length),
                affixes(key));
    }

    private static int[] affixes(String key) {
        int[] affixes = new int[LONGEST_SUFFIX + LONGEST_PREFIX];
        for (int length = 1; length <= LONGEST_SUFFIX; length++) {
            affixes[length - 1] = hash(key, key.length() - length, key.length());
        }
        for (int length = 1; length <= LONGEST_PREFIX; length++) {
            affixes[LONGEST_SUFFIX + length - 1] = hash(key, 0, length);
        }
        return affixes;
    }

    public static Token at(Token[] tokens, int index) {
        return index >= 0 && index < tokens.length ? tokens[index] : NONE;
    }

    /** The hash of its first letters, from one to three. */
    public int prefix(int length) {
        return affixes[LONGEST_SUFFIX + length - 1];
    }

    /** The hash of its last letters, one or more. */
    public int suffix(int length) {
        return length <= LONGEST_SUFFIX ? affixes[length - 1] : hash(key, key.length() - length, key.length());
    }

    /** This token as if the word had never been seen. */
    public Token masked() {
        return new Token(form, plain, lower, key, 0, shape, knownTags, 0, ending, affixes);
    }

    private static int hash(String key, int from, int to) {
        int hash = 0x811c9dc5;
        for (int i = Math.max(0, from); i < Math.min(to, key.length()); i++) {
            hash = (hash ^ key.charAt(i)) * 0x01000193;
        }
        return hash;
    }
}
