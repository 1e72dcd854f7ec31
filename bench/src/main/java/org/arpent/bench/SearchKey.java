package org.arpent.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.Resolution;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.rewrite.Chunk;

/** Makes searches for the pieces of an English document, from its gold entities. */
final class SearchKey {
    private static final Pattern WORD = Pattern.compile("(?U)\\w+");
    private static final Pattern NAME = Pattern.compile(
            "(?U)(?:[Tt]he )?(\\p{Lu}[\\w.-]+(?: (?:(?:of|the|and|de|von) )*\\p{Lu}[\\w.-]+){0,4})(?:['’]s)?");
    private static final Pattern DESCRIPTION = Pattern.compile("[Tt]h(?:e|is)(?: [a-z-]+){1,3}(?:['’]s)?");
    private static final Set<String> PRONOUNS =
            Set.of("he", "him", "his", "she", "her", "it", "its", "they", "them", "their");
    private static final Set<String> FUNCTION_WORDS = Set.of(
            "a", "about", "after", "also", "an", "and", "are", "as", "at", "be", "been", "before", "but", "by", "for",
            "from", "had", "has", "have", "i", "in", "into", "is", "me", "my", "not", "of", "on", "or", "our", "over",
            "s", "said", "than", "that", "the", "then", "there", "these", "this", "those", "to", "us", "was", "we",
            "were", "when", "which", "while", "who", "will", "with", "would", "you", "your");
    private static final int DRAWS = 3;

    /**
     * A name, and two words from a sentence that mentions its entity.
     *
     * @param hidden whether the piece calls it only "she" or "the firm"; if not, the piece has the name itself
     */
    record Search(String text, boolean hidden) {}

    private record Stretch(int start, int end, String text) {}

    private final List<List<Stretch>> entities = new ArrayList<>();
    private final List<Sentence> sentences;

    /** @param resolution gives the sentences, which a key need not have */
    SearchKey(Annotated key, Resolution resolution) {
        sentences = resolution.document().sentences();
        List<Word> words = key.document().words();
        for (Chain chain : key.chains()) {
            entities.add(chain.mentions().stream()
                    .map(mention -> {
                        int start = words.get(mention.span().start()).start();
                        int end = Math.max(
                                start, words.get(mention.span().end() - 1).end());
                        return new Stretch(start, end, key.document().text().substring(start, end));
                    })
                    .toList());
        }
    }

    /** The words that an index keeps. */
    static List<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .filter(word -> !FUNCTION_WORDS.contains(word) && !PRONOUNS.contains(word))
                .toList();
    }

    /** The words of every mention of each entity that a piece mentions. */
    Set<String> aptWords(Chunk piece) {
        return entities.stream()
                .filter(entity -> entity.stream().anyMatch(mention -> holds(piece, mention)))
                .flatMap(List::stream)
                .flatMap(mention -> words(mention.text()).stream())
                .collect(Collectors.toSet());
    }

    /** For each named entity of a piece, the searches from its first mention there that gives any. */
    List<Search> searches(Chunk piece, Random random) {
        List<Search> searches = new ArrayList<>();
        Set<String> held = new HashSet<>(words(piece.original()));
        for (List<Stretch> entity : entities) {
            List<Stretch> inside =
                    entity.stream().filter(mention -> holds(piece, mention)).toList();
            String name = inside.isEmpty() ? "" : name(entity).orElse("");
            // "Court" tells nothing that "the court" does not.
            Set<String> telling = new HashSet<>(words(name));
            entity.stream()
                    .filter(mention -> DESCRIPTION.matcher(mention.text()).matches())
                    .forEach(mention -> words(mention.text()).forEach(telling::remove));
            boolean hidden = Collections.disjoint(telling, held);
            inside.stream()
                    .filter(mention -> !telling.isEmpty()
                            && (hidden ? isNameless(mention) : mention.text().contains(name)))
                    .map(mention -> neighbours(mention, name, piece))
                    .filter(neighbours -> neighbours.size() >= DRAWS)
                    .findFirst()
                    .ifPresent(neighbours -> {
                        for (int draw = 0; draw < (hidden ? DRAWS : 1); draw++) {
                            Collections.shuffle(neighbours, random);
                            searches.add(new Search(name + " " + neighbours.get(0) + " " + neighbours.get(1), hidden));
                        }
                    });
        }
        return searches;
    }

    private static boolean holds(Chunk piece, Stretch mention) {
        return piece.start() <= mention.start() && mention.start() < piece.end();
    }

    private static boolean isNameless(Stretch mention) {
        return PRONOUNS.contains(mention.text().toLowerCase(Locale.ROOT))
                || DESCRIPTION.matcher(mention.text()).matches();
    }

    /** An entity's commonest name. One capitalised word that opens a sentence need not be a name. */
    private Optional<String> name(List<Stretch> entity) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Stretch mention : entity) {
            Matcher name = NAME.matcher(mention.text());
            if (name.matches()
                    && (name.group(1).contains(" ") || sentence(mention).get(0).start() + 1 < mention.start())) {
                counts.merge(name.group(1), 1, Integer::sum);
            }
        }
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    /** The other common words of a mention's sentence. */
    private List<String> neighbours(Stretch mention, String name, Chunk piece) {
        List<String> own = words(name + " " + mention.text());
        return sentence(mention).stream()
                .filter(word -> piece.start() <= word.start()
                        && word.end() <= piece.end()
                        && word.form().matches("[a-z]{3,}"))
                .flatMap(word -> words(word.form()).stream())
                .filter(word -> !own.contains(word))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private List<Word> sentence(Stretch mention) {
        return sentences.stream()
                .map(Sentence::words)
                .filter(words -> words.get(words.size() - 1).end() > mention.start())
                .findFirst()
                .orElseThrow();
    }
}
