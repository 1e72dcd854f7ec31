package org.arpent.bench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.dictionary.Dictionary;
import org.arpent.language.Gender;
import org.arpent.language.HashedWordTable;
import org.arpent.language.Taxonomy;

/** WordNet 3.1, compiled into the lookup tables of a lexicon. */
record WordNet(HashedWordTable nouns, HashedWordTable genders, HashedWordTable verbs, Taxonomy taxonomy) {
    private static final int MOST_SENSES = 3;
    private static final int PERSON = 18;
    private static final long TOP = -1;
    private static final Pattern GENDERED = Pattern.compile(
            "^(?:\\([^)]*\\) )?(?:(?:an?|the|your) )?(?:\\w+ )?(?:(woman|girl|female|wife|mother|daughter|sister)|(man|boy|male|husband|father|son|brother))\\b(?! or)");

    static WordNet compile() throws JWNLException {
        Dictionary dictionary = Dictionary.getDefaultResourceInstance();
        Map<Long, Synset> synsets = new TreeMap<>();
        dictionary.getSynsetIterator(POS.NOUN).forEachRemaining(synset -> synsets.put(synset.getOffset(), synset));
        Map<Long, Integer> numbers = new HashMap<>();
        Taxonomy taxonomy = number(synsets, numbers);
        Map<String, int[]> nouns = new HashMap<>();
        Map<String, int[]> genders = new HashMap<>();
        for (Iterator<IndexWord> words = dictionary.getIndexWordIterator(POS.NOUN); words.hasNext(); ) {
            IndexWord word = words.next();
            String lemma = word.getLemma().toLowerCase(Locale.ROOT);
            long[] senses = word.getSynsetOffsets();
            nouns.put(
                    lemma,
                    Arrays.stream(senses)
                            .limit(MOST_SENSES)
                            .mapToInt(sense -> numbers.getOrDefault(sense, 0))
                            .toArray());
            Synset first = synsets.get(senses[0]);
            Gender gender = first == null ? Gender.UNKNOWN : gender(first);
            if (gender != Gender.UNKNOWN) {
                genders.put(lemma, new int[] {gender.ordinal()});
            }
        }
        Map<String, int[]> verbs = new HashMap<>();
        dictionary
                .getIndexWordIterator(POS.VERB)
                .forEachRemaining(word -> verbs.put(
                        word.getLemma(),
                        new int[] {(int) word.getSenses().get(0).getLexFileNum()}));
        return new WordNet(HashedWordTable.of(nouns), HashedWordTable.of(genders), HashedWordTable.of(verbs), taxonomy);
    }

    /** Numbers the synsets in preorder, each under its first hypernym. */
    private static Taxonomy number(Map<Long, Synset> synsets, Map<Long, Integer> numbers) throws JWNLException {
        Map<Long, List<Synset>> children = new HashMap<>();
        for (Synset synset : synsets.values()) {
            children.computeIfAbsent(hypernym(synset), parent -> new ArrayList<>())
                    .add(synset);
        }
        int[] depths = new int[synsets.size()];
        int[] supersenses = new int[synsets.size()];
        Deque<Iterator<Synset>> stack = new ArrayDeque<>();
        stack.push(children.getOrDefault(TOP, List.of()).iterator());
        while (!stack.isEmpty()) {
            if (stack.element().hasNext()) {
                Synset synset = stack.element().next();
                depths[numbers.size()] = stack.size() - 1;
                supersenses[numbers.size()] = supersense(synset);
                numbers.put(synset.getOffset(), numbers.size());
                stack.push(children.getOrDefault(synset.getOffset(), List.of()).iterator());
            } else {
                stack.pop();
            }
        }
        return new Taxonomy(depths, supersenses);
    }

    /** WordNet files the top of each class, such as "person" itself, apart from the class. */
    private static int supersense(Synset synset) throws JWNLException {
        List<Pointer> hyponyms = synset.getPointers(PointerType.HYPONYM);
        boolean top = synset.getLexFileName().equals("noun.Tops") && !hyponyms.isEmpty();
        return (int) (top ? hyponyms.get(hyponyms.size() - 1).getTargetSynset() : synset).getLexFileNum();
    }

    private static long hypernym(Synset synset) throws JWNLException {
        for (Pointer pointer : synset.getPointers()) {
            if (pointer.getType() == PointerType.HYPERNYM || pointer.getType() == PointerType.INSTANCE_HYPERNYM) {
                return pointer.getTargetOffset();
            }
        }
        return TOP;
    }

    /** From a person's definition, where it begins like "a woman who". */
    private static Gender gender(Synset synset) {
        Matcher gloss = GENDERED.matcher(synset.getGloss());
        if (synset.getLexFileNum() != PERSON
                || !synset.getPointers(PointerType.INSTANCE_HYPERNYM).isEmpty()
                || !gloss.find()) {
            return Gender.UNKNOWN;
        }
        return gloss.group(1) != null ? Gender.FEMININE : Gender.MASCULINE;
    }
}
