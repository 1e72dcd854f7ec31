package org.arpent.evaluate;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.arpent.document.Word;

/**
 * Sorts mentions by their head word into pronouns, names, nominals, zeros and others. It reads the key's tags, else the
 * response's, and without any goes by capitals and a short list of English and French pronouns. It shares nothing with
 * the resolver, so that it judges all systems alike.
 */
record MentionTypes(AlignedWords key, AlignedWords response) {
    private static final Set<String> PRONOUNS = Set.of("""
            i me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its itself
            we us our ours ourselves they them their theirs themselves this that these those who whom whose which thou thee
            thy je j' m' moi mon ma mes tu te t' toi ton ta tes il elle on le la l' les lui se s' soi son sa ses nous notre
            nos vous votre vos ils elles eux leur leurs y en ce c' cela ça ceci qui que qu' dont où celui celle ceux celles
            """.trim().split("\\s+"));

    /** Words after which a noun phrase has had its head. */
    private static final Set<String> AFTER_HEAD =
            Set.of(", ( of in on at for from to with who that which de d' du des à qui que dont".split(" "));

    String of(AlignedMention mention) {
        if (mention.zero()) {
            return "zero";
        }
        Word head = head(mention);
        boolean pronoun = mention.span().size() == 1 && PRONOUNS.contains(lowerCase(head));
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
        while (last + 1 < words.size() && !AFTER_HEAD.contains(lowerCase(words.get(last + 1)))) {
            last++;
        }
        return words.get(last > 0 && lowerCase(words.get(last)).equals("'s") ? last - 1 : last);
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
