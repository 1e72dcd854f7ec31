package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.KnownEntity;
import org.arpent.document.Span;
import org.arpent.language.Lexicon;

/**
 * The names in a user's list, ready to be found in texts. Spaces, full stops, hyphens and the shape of apostrophes do
 * not count, so neither does the way a text was split into words. Immutable.
 */
public final class KnownNames {
    public static final KnownNames NONE = new KnownNames(List.of());

    /** Such a name is one word in the text too: "Ami" is not "am I". */
    private static final Pattern PLAIN_WORD = Pattern.compile("\\p{L}\\p{Ll}+");

    private final List<KnownEntity> entities;
    private final NavigableMap<String, List<Alias>> aliases = new TreeMap<>();

    /** One name of the entity at this index of the list. */
    record Alias(int entity, String spelling) {}

    /** Words that spell a name of one or more known entities. */
    record Match(Span words, List<Alias> aliases) {}

    public KnownNames(List<KnownEntity> entities) {
        this.entities = List.copyOf(entities);
        for (int entity = 0; entity < entities.size(); entity++) {
            for (String name : namesOf(entities.get(entity))) {
                aliases.computeIfAbsent(squeezed(Lexicon.key(name)), any -> new ArrayList<>())
                        .add(new Alias(entity, name));
            }
        }
    }

    /** Whether the user says that this entity tells the story. */
    static boolean narrates(KnownEntity entity) {
        return isSelf(entity.name()) || entity.aliases().stream().anyMatch(KnownNames::isSelf);
    }

    private static boolean isSelf(String name) {
        return name.equals("I") || name.equals("je") || name.equals("Je");
    }

    /** Without "I", which stands for the narrator and not for everyone who says it. */
    static List<String> namesOf(KnownEntity entity) {
        return Stream.concat(Stream.of(entity.name()), entity.aliases().stream())
                .filter(name -> !isSelf(name))
                .distinct()
                .toList();
    }

    List<KnownEntity> entities() {
        return entities;
    }

    public boolean isEmpty() {
        return entities.isEmpty();
    }

    private static String squeezed(String key) {
        StringBuilder kept = new StringBuilder(key.length());
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if (!Character.isWhitespace(c) && ".-\u2010".indexOf(c) < 0) {
                kept.append(c);
            }
        }
        return kept.toString();
    }

    /** A word's share in the letters of a name: "du Roure" has a contraction whole, and "le docteur" may begin within one. */
    private static String written(Parse parse, int start, int word) {
        if (parse.continuesToken(word)) {
            return word == start ? parse.key(word) : "";
        }
        return parse.continuesToken(word + 1) ? Lexicon.key(parse.token(word)) : parse.key(word);
    }

    /** Every match, in the order of their first words and then the longest first. */
    List<Match> findIn(Parse parse) {
        List<Match> matches = new ArrayList<>();
        for (int start = 0; start < parse.size() && !isEmpty(); start++) {
            int first = matches.size();
            String text = "";
            for (int end = start + 1;
                    end <= parse.size() && parse.paragraph(end - 1) == parse.paragraph(start);
                    end++) {
                String piece = squeezed(written(parse, start, end - 1));
                text += piece;
                Map.Entry<String, List<Alias>> next = aliases.ceilingEntry(text);
                boolean fullStop = piece.isEmpty()
                        && parse.sentenceEnd(end - 1) == end
                        && parse.key(end - 2).length() > 3;
                if (text.isEmpty() || fullStop || next == null || !next.getKey().startsWith(text)) {
                    break;
                }
                Span words = Span.of(start, end);
                List<Alias> fitting = piece.isEmpty() || !next.getKey().equals(text)
                        ? List.of()
                        : next.getValue().stream()
                                .filter(alias -> fitsCase(alias.spelling(), words, parse))
                                .toList();
                if (!fitting.isEmpty()) {
                    matches.add(first, new Match(words, fitting));
                }
            }
        }
        return matches;
    }

    /**
     * "Will" is not "will", nor "US" "us"; but a description, such as "The Stranger", is found without its capitals. A
     * word that has a capital only because it opens a sentence must be used as a noun.
     */
    private static boolean fitsCase(String alias, Span words, Parse parse) {
        int first = words.start();
        if (words.size() > 1 && PLAIN_WORD.matcher(alias).matches()) {
            return false;
        }
        if (words.size() > 1) {
            return parse.tag(first) == Tag.DET
                    || alias.equals(alias.toLowerCase(Locale.ROOT))
                    || words.positions().anyMatch(word -> hasCapital(parse.text(word)));
        }
        String text = parse.text(first);
        boolean capitals = alias.length() > 1 && hasCapital(alias) && alias.equals(alias.toUpperCase(Locale.ROOT));
        boolean grammatical =
                switch (parse.tag(first)) {
                    case AUX, PRON, DET, ADP, SCONJ, CCONJ ->
                        !capitals && (parse.sentenceStart(first) == first || parse.tag(first - 1) == Tag.PUNCT);
                    default -> false;
                };
        return !grammatical
                && ((capitals && alias.length() <= 4)
                        ? text.equals(text.toUpperCase(Locale.ROOT))
                        : !hasCapital(alias) || hasCapital(text));
    }

    private static boolean hasCapital(String text) {
        return text.codePoints().anyMatch(Character::isUpperCase);
    }
}
