package org.arpent.evaluate;

import java.util.List;
import java.util.Locale;
import org.arpent.document.Word;
import org.arpent.language.Language;

/**
 * Sorts mentions by their head word into pronouns, names, nominals, zeros and others. It reads the key's tags, else the
 * response's, and without any goes by capitals and each language's list of pronouns. It shares nothing with
 * the resolver, so that it judges all systems alike.
 */
record MentionTypes(AlignedWords key, AlignedWords response) {
    String of(AlignedMention mention) {
        if (mention.zero()) {
            return "zero";
        }
        Word head = head(mention);
        boolean pronoun = mention.span().size() == 1 && isListed("pronoun", head);
        if (!head.upos().isEmpty()) {
            return switch (head.upos()) {
                case "PRON", "DET" -> "pronoun";
                case "PROPN" -> "name";
                case "NOUN" -> "nominal";
                default -> "other";
            };
        }
        if (pronoun || head.xpos().startsWith("PRP")) {
            return "pronoun";
        }
        if (head.xpos().matches("NN.*|VB.*|CD|JJ.*|RB.*")) {
            return head.xpos().startsWith("NNP") ? "name" : head.xpos().startsWith("NN") ? "nominal" : "other";
        }
        return !head.form().isEmpty() && Character.isUpperCase(head.form().codePointAt(0)) ? "name" : "nominal";
    }

    boolean shareHeadWord(AlignedMention a, AlignedMention b) {
        return lowerCase(head(a)).equals(lowerCase(head(b)));
    }

    boolean isParsed(AlignedMention mention) {
        return word(mention.head()).head() != Word.UNATTACHED;
    }

    /** Without a tree or a head field, the last word before any preposition, relative pronoun or comma. */
    private Word head(AlignedMention mention) {
        if (mention.zero()
                || isParsed(mention)
                || mention.head() != mention.span().start()) {
            return word(mention.head());
        }
        List<Word> words = mention.span().positions().mapToObj(this::word).toList();
        int last = 0;
        while (last + 1 < words.size() && !comesAfterHead(words.get(last + 1))) {
            last++;
        }
        return words.get(last > 0 && lowerCase(words.get(last)).equals("'s") ? last - 1 : last);
    }

    private static boolean comesAfterHead(Word word) {
        return word.form().equals(",") || word.form().equals("(") || isListed("after-head", word);
    }

    /** A corpus does not say its language, so the lists of all are tried. */
    private static boolean isListed(String wordClass, Word word) {
        return Language.anyHas("errors", wordClass, lowerCase(word));
    }

    private Word word(int position) {
        boolean tagged = key.has(position)
                && !(key.word(position).upos() + key.word(position).xpos()).isEmpty();
        return tagged || !response.has(position) ? key.word(position) : response.word(position);
    }

    private static String lowerCase(Word word) {
        return word.form().toLowerCase(Locale.ROOT).replace('’', '\'');
    }
}
