package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.KnownEntity;
import org.arpent.document.Span;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.resolution.mention.EntityType;

/**
 * The names in a user's list, ready to be found in texts. Spaces, full stops, hyphens and the shape of apostrophes do
 * not count, so neither does the way a text was split into words. Immutable.
 */
public final class KnownNames {
    /** Such a name is one word in the text too: "Ami" is not "am I". */
    private static final Pattern PLAIN_WORD = Pattern.compile("\\p{L}\\p{Ll}+");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\s+|(?<=^d'|\\sd')");

    /** What a list calls the narrator, such as "I". It is read before any text's language is known. */
    private static final Set<String> SELVES =
            Language.wordsOfAll("names", "self").collect(Collectors.toUnmodifiableSet());

    public static final KnownNames NONE = new KnownNames(List.of());

    private final List<KnownEntity> entities;

    /** By their squeezed spelling. */
    private final Map<String, List<Alias>> aliases = new HashMap<>();

    private final PrefixFilter filter;

    /** The entities that may be people, by each word of their names. */
    private final Map<String, List<Integer>> people = new HashMap<>();

    /** One name of the entity at this index of the list. */
    record Alias(int entity, String spelling) {}

    /** Words that spell a name of one or more known entities. */
    record Match(Span words, List<Alias> aliases) {}

    public KnownNames(List<KnownEntity> entities) {
        this.entities = List.copyOf(entities);
        for (int entity = 0; entity < entities.size(); entity++) {
            add(entity, this.entities.get(entity));
        }
        filter = new PrefixFilter(aliases.keySet());
    }

    private void add(int index, KnownEntity entity) {
        boolean mayBePerson = entity.type().isEmpty() || EntityType.ofLabel(entity.type()) == EntityType.PERSON;
        for (String name : namesOf(entity)) {
            aliases.computeIfAbsent(squeezed(Lexicon.key(name)), any -> new ArrayList<>(1))
                    .add(new Alias(index, name));
            for (String word : mayBePerson ? keysOf(name) : List.<String>of()) {
                List<Integer> filed = people.computeIfAbsent(word, any -> new ArrayList<>(1));
                if (filed.isEmpty() || filed.get(filed.size() - 1) != index) {
                    filed.add(index);
                }
            }
        }
    }

    /** The keys of the words of a name. */
    static List<String> keysOf(String name) {
        return List.of(BETWEEN_WORDS.split(Lexicon.key(name).strip()));
    }

    /** The indices of the entities that may be people and have this word in a name. */
    List<Integer> peopleWith(String key) {
        return people.getOrDefault(key, List.of());
    }

    /** The indices of the entities that have a name of these letters. */
    List<Integer> spelledAs(String key) {
        return aliases.getOrDefault(squeezed(key), List.of()).stream()
                .map(Alias::entity)
                .toList();
    }

    /** Whether the user says that this entity tells the story. */
    static boolean narrates(KnownEntity entity) {
        return SELVES.contains(entity.name()) || entity.aliases().stream().anyMatch(SELVES::contains);
    }

    /** Without "I", which stands for the narrator and not for everyone who says it. */
    static List<String> namesOf(KnownEntity entity) {
        return Stream.concat(Stream.of(entity.name()), entity.aliases().stream())
                .filter(name -> !SELVES.contains(name))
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
            if (counts(c)) {
                kept.append(c);
            }
        }
        return kept.toString();
    }

    private static boolean counts(char c) {
        return c != '.' && c != '-' && c != '\u2010' && !Character.isWhitespace(c);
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
            findAt(parse, start, matches);
        }
        return matches;
    }

    private void findAt(Parse parse, int start, List<Match> matches) {
        int first = matches.size();
        int hash = PrefixFilter.START;
        for (int word = start; word < parse.size() && parse.paragraph(word) == parse.paragraph(start); word++) {
            String piece = written(parse, start, word);
            boolean grown = false;
            for (int i = 0; i < piece.length(); i++) {
                if (counts(piece.charAt(i))) {
                    hash = PrefixFilter.extend(hash, piece.charAt(i));
                    grown = true;
                }
            }
            if (grown ? !filter.mayBegin(hash) : word == start || isFullStop(parse, word)) {
                return;
            }
            List<Alias> fitting =
                    grown && filter.mayHold(hash) ? aliasesOf(Span.of(start, word + 1), parse) : List.of();
            if (!fitting.isEmpty()) {
                matches.add(first, new Match(Span.of(start, word + 1), fitting));
            }
        }
    }

    /** A name runs on past the stop of "St." or "J.", even where a sentence was thought to end. */
    private static boolean isFullStop(Parse parse, int mark) {
        return parse.sentenceEnd(mark) == mark + 1 && parse.key(mark - 1).length() > 3;
    }

    private List<Alias> aliasesOf(Span words, Parse parse) {
        StringBuilder text = new StringBuilder();
        for (int word = words.start(); word < words.end(); word++) {
            text.append(written(parse, words.start(), word));
        }
        List<Alias> spelled = aliases.getOrDefault(squeezed(text.toString()), List.of());
        return spelled.isEmpty()
                ? spelled
                : spelled.stream()
                        .filter(alias -> fitsCase(alias.spelling(), words, parse))
                        .toList();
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
        return (capitals || !isGrammatical(first, parse))
                && ((capitals && alias.length() <= 4)
                        ? text.equals(text.toUpperCase(Locale.ROOT))
                        : !hasCapital(alias) || hasCapital(text));
    }

    /** Whether a word opens its clause as an auxiliary, a pronoun or the like. */
    private static boolean isGrammatical(int word, Parse parse) {
        boolean opens = parse.sentenceStart(word) == word || parse.tag(word - 1) == Tag.PUNCT;
        return opens
                && switch (parse.tag(word)) {
                    case AUX -> !goesOnAsAfterNoun(word + 1, parse);
                    case PRON, DET, ADP, SCONJ, CCONJ -> true;
                    default -> false;
                };
    }

    /**
     * The tagger takes any "Will" that opens a sentence for the auxiliary, and then any verb for an infinitive or a noun. But
     * the auxiliary goes on with its subject ("Will you come?"), and a name with a verb, "and", "'s" or a comma.
     */
    private static boolean goesOnAsAfterNoun(int next, Parse parse) {
        return switch (parse.tag(next)) {
            case VERB, CCONJ, PUNCT -> true;
            case AUX ->
                parse.form(next) != parse.lemma(next)
                        || !parse.feature(next, "VerbForm").equals("Inf");
            case ADV, NOUN ->
                IntStream.range(next, parse.sentenceEnd(next))
                        .noneMatch(word -> parse.key(word).equals("?"));
            default -> parse.key(next).equals("'s");
        };
    }

    private static boolean hasCapital(String text) {
        return text.codePoints().anyMatch(Character::isUpperCase);
    }
}
