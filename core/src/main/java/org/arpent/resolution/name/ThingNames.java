package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/**
 * Groups the names of organisations, places and the like. One name is one thing; so are "Nordwind Energy Inc.",
 * "Nordwind Energy" and, if no other has a claim to them, "Nordwind" and the initials.
 */
final class ThingNames {
    private static final int LONGEST = 8;
    private static final int SHORT_WORD = 3;
    private static final int ABBREVIATION = 4;

    private final CandidateMentions mentions;
    private final Parse parse;
    private final NameWords words;
    private final Set<String> ofPeople;
    private final Map<List<String>, Group> groups = new LinkedHashMap<>();

    /** By the word that follows each of their uses. */
    private final Map<Integer, Group> byEnd = new HashMap<>();

    /** The uses of one name, and how many were given each type. */
    private static final class Group {
        final List<NameUse> uses = new ArrayList<>();
        final Map<EntityType, Integer> votes = new EnumMap<>(EntityType.class);
        final ThingName name;
        boolean company;

        Group(ThingName name) {
            this.name = name;
        }

        EntityType type() {
            return company
                    ? EntityType.ORGANIZATION
                    : Collections.max(votes.entrySet(), Map.Entry.comparingByValue())
                            .getKey();
        }
    }

    /**
     * Starts with no name.
     *
     * @param ofPeople the words of the text's people's names. Beside Henry Ford, "Ford" alone need not be his firm
     */
    ThingNames(CandidateMentions mentions, NameWords words, Set<String> ofPeople) {
        this.ofPeople = ofPeople;
        this.mentions = mentions;
        this.parse = mentions.parse();
        this.words = words;
    }

    /** Takes a mention that is a name and nothing more, but for an article and a possessive marker. */
    void read(int mention) {
        CandidateMention phrase = mentions.get(mention);
        int start = phrase.span().start();
        int end = phrase.span().end();
        start += parse.feature(start, "Definite").equals("Def") && start < phrase.head() ? 1 : 0;
        end -= parse.tag(end - 1) == Tag.PART && end - 1 > phrase.head() ? 1 : 0;
        if (phrase.kind() != CandidateMention.Kind.NAME
                || end - start > LONGEST
                || !parse.isCapitalised(start)
                || !parse.isCapitalised(phrase.head())) {
            return;
        }
        for (int word = start; word < end; word++) {
            if (breaksName(word, start) || NameUse.isCode(parse, word)) {
                return;
            }
        }
        add(new NameUse(Span.of(start, end), mention), phrase.type());
    }

    /** Takes a use of a name, with the type that it seems to have there. */
    void add(NameUse use, EntityType type) {
        ThingName name = ThingName.of(use.spelling(parse), words);
        Group group = groups.computeIfAbsent(name.keys(), any -> new Group(name));
        group.company |= name.company() && type != EntityType.ABSTRACT;
        group.uses.add(use);
        group.votes.merge(type, 1, Integer::sum);
        byEnd.put(use.words().end(), group);
    }

    /** Only a short word, such as "of", may stand without a capital inside a name; and "Dr." begins another. */
    private boolean breaksName(int word, int start) {
        boolean small = !parse.text(word).isEmpty()
                && Character.isLowerCase(parse.text(word).charAt(0));
        return (small && (parse.tag(word).isContent() || parse.key(word).length() > SHORT_WORD))
                || (word > start
                        && words.isTitle(parse.key(word))
                        && parse.key(word).endsWith("."));
    }

    /** Takes a run of capitalised words if it ends in an abbreviation such as "Inc.", whatever the detector made of it. */
    boolean readCompany(Span run) {
        String last = parse.key(run.end() - 1);
        boolean company = run.size() > 1
                && words.endsCompany(last)
                && NameWords.withoutStop(last).length() <= ABBREVIATION
                && !parse.key(run.start() - 1).equals("&")
                && !parse.key(run.start() - 1).equals("of");
        if (company) {
            add(NameUse.of(run, mentions), EntityType.ORGANIZATION);
        }
        return company;
    }

    /** A referent for each thing, of whatever type. */
    List<Referent> referents() {
        Map<String, List<Group>> byInitials = new HashMap<>();
        Map<String, List<Group>> byFirstWord = new HashMap<>();
        groups.forEach((keys, group) -> {
            if (keys.size() > 1) {
                byInitials
                        .computeIfAbsent(group.name.initials(), any -> new ArrayList<>())
                        .add(group);
                if (group.type() == EntityType.ORGANIZATION && !ofPeople.contains(keys.get(0))) {
                    byFirstWord
                            .computeIfAbsent(keys.get(0), any -> new ArrayList<>())
                            .add(group);
                }
            }
        });
        Map<Group, Referent> referents = new LinkedHashMap<>();
        groups.forEach((keys, group) -> {
            List<Group> longer = keys.size() > 1 ? List.of() : longerNames(group, keys.get(0), byInitials, byFirstWord);
            Group whole = longer.size() == 1 ? longer.get(0) : group;
            Referent referent = referents.computeIfAbsent(whole, any -> new Referent(whole.type(), null));
            referent.uses.addAll(group.uses);
            referent.company = whole.company;
        });
        return List.copyOf(referents.values());
    }

    private List<Group> longerNames(
            Group group, String key, Map<String, List<Group>> byInitials, Map<String, List<Group>> byFirstWord) {
        if (ThingName.isAbbreviation(group.uses.get(0).spelling(parse))) {
            for (NameUse use : group.uses) {
                // As in "Nordwind Energy (NWE)".
                Group before = parse.key(use.start() - 1).equals("(") ? byEnd.get(use.start() - 1) : null;
                if (before != null
                        && before.name.keys().size() > 1
                        && ThingName.abbreviates(key, before.uses.get(0).spelling(parse))) {
                    return List.of(before);
                }
            }
            if (byInitials.containsKey(key)) {
                return byInitials.get(key);
            }
        }
        // A firm's first word alone is often taken for a person's name; but "Stock" is not the Stock Exchange.
        boolean mayBeShort = group.type() == EntityType.ORGANIZATION || group.type() == EntityType.PERSON;
        return mayBeShort ? byFirstWord.getOrDefault(key, List.of()) : List.of();
    }
}
