package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.KnownEntity;
import org.arpent.document.Span;
import org.arpent.language.Lexicon;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.name.KnownNames.Alias;
import org.arpent.resolution.name.KnownNames.Match;

/**
 * Decides which words of a text that spell a listed name do stand for its entity. A table may serve a whole collection,
 * so a text can hold a stranger with a listed name. For one thread.
 */
final class ListedNames {
    private final KnownNames list;
    private final CandidateMentions mentions;
    private final Parse parse;
    private final GivenNames given;
    private final Set<String> found = new HashSet<>();
    private final List<Match> longest = new ArrayList<>();

    /** The entities that the text calls by a name that no other has, each with those names. */
    private final Map<Integer, Set<String>> named = new HashMap<>();

    /** For each family name, where the text first has it after a given name. */
    private final Map<String, Integer> introductions = new HashMap<>();

    /**
     * Finds the longest matches.
     *
     * @param runs the text's names. A match inside a person's longer name, as "Jane" in "Jane Austen", does not count
     */
    ListedNames(KnownNames list, CandidateMentions mentions, List<Span> runs, GivenNames given) {
        this.list = list;
        this.mentions = mentions;
        this.parse = mentions.parse();
        this.given = given;
        int end = 0;
        int run = 0;
        for (Match match : list.findIn(parse)) {
            match.aliases().forEach(alias -> found.add(alias.spelling()));
            while (run < runs.size() && runs.get(run).end() <= match.words().start()) {
                run++;
            }
            if (match.words().start() >= end
                    && (run == runs.size() || !isPartOfAnother(match.words(), runs.get(run)))) {
                take(match);
                end = match.words().end();
            } else if (!longest.isEmpty() && qualifies(match, longest.get(longest.size() - 1))) {
                take(match);
            }
        }
        for (Span name : longest.isEmpty() ? List.<Span>of() : runs) {
            if (name.positions().limit(name.size() - 1).anyMatch(word -> given.isGiven(parse.key(word)))) {
                introductions.putIfAbsent(parse.key(name.end() - 1), name.start());
            }
        }
    }

    private void take(Match match) {
        longest.add(match);
        Alias first = match.aliases().get(0);
        if (match.aliases().stream().allMatch(alias -> alias.entity() == first.entity())) {
            named.computeIfAbsent(first.entity(), any -> new HashSet<>()).add(first.spelling());
        }
    }

    /** Whether a name opens another as its maker or its country: "Nordwind" in "Nordwind X9", "US" in "US Postal Service". */
    private boolean qualifies(Match inner, Match outer) {
        EntityType own = typeOf(inner.aliases().get(0));
        EntityType whole = typeOf(outer.aliases().get(0));
        boolean maker = own == EntityType.ORGANIZATION && whole != EntityType.UNKNOWN && whole != EntityType.PLACE;
        boolean country = own == EntityType.PLACE
                && ThingName.isAbbreviation(inner.aliases().get(0).spelling());
        return inner.words().start() == outer.words().start()
                && own != whole
                && whole != EntityType.PERSON
                && (maker || country);
    }

    private EntityType typeOf(Alias alias) {
        return EntityType.ofLabel(list.entities().get(alias.entity()).type());
    }

    private boolean isPartOfAnother(Span own, Span run) {
        if (run.start() > own.start() || run.end() < own.end() || run.equals(own)) {
            return false;
        }
        int before = own.start() - (parse.key(own.start() - 1).equals(".") ? 2 : 1);
        boolean prefixed =
                before >= run.start() && (given.words().isTitle(parse.key(before)) || given.isGiven(parse.key(before)));
        return prefixed
                || (run.end() > own.end()
                        && parse.tag(run.end() - 1) == Tag.PROPN
                        && !given.words().endsCompany(parse.key(own.end())));
    }

    /** The listed names that the text spells nowhere, not even within another name. */
    AbsentNames absent() {
        return new AbsentNames(list.entities(), found);
    }

    /** The matches that hold, in order, each with the aliases of the entities that it may stand for. */
    List<Match> matches() {
        List<Match> kept = new ArrayList<>();
        for (Match match : longest) {
            List<Alias> owners = owners(match).stream()
                    .filter(alias -> !isStranger(match.words(), alias))
                    .toList();
            if (!owners.isEmpty()) {
                kept.add(new Match(match.words(), owners));
            }
        }
        return kept;
    }

    /** A name that several share is for those whom the text also names otherwise; else for the one whose own it is. */
    private List<Alias> owners(Match match) {
        List<Alias> present = match.aliases().stream()
                .filter(alias -> named.containsKey(alias.entity()))
                .toList();
        if (!present.isEmpty()) {
            return present;
        }
        List<Alias> own = match.aliases().stream()
                .filter(alias -> list.entities().get(alias.entity()).name().equals(alias.spelling()))
                .toList();
        return own.size() == 1 ? own : List.of();
    }

    /**
     * After "Peter Smith", "Smith" is not a listed John Smith whom the text never names in full. After "George
     * Washington", a "Washington" that acts as a person is not the listed city. And "in May" names nobody.
     */
    private boolean isStranger(Span words, Alias alias) {
        KnownEntity entity = list.entities().get(alias.entity());
        boolean person = EntityType.ofLabel(entity.type()) == EntityType.PERSON;
        if (person && words.size() == 1 && isDate(words)) {
            return true;
        }
        if (introductions.getOrDefault(parse.key(words.end() - 1), Integer.MAX_VALUE) >= words.start()) {
            return false;
        }
        if (!person) {
            return !entity.type().isEmpty() && words.size() == 1 && typeOf(words) == EntityType.PERSON;
        }
        return !isFull(alias.spelling())
                && KnownNames.namesOf(entity).stream().anyMatch(this::isFull)
                && named.getOrDefault(alias.entity(), Set.of()).stream().noneMatch(this::isFull);
    }

    private boolean isDate(Span word) {
        boolean framed = given.words().precedesDate(parse.key(word.start() - 1))
                || parse.tag(word.start() - 1) == Tag.NUM
                || parse.tag(word.end()) == Tag.NUM;
        Lexicon lexicon = given.lexicon();
        return framed
                && Arrays.stream(lexicon.senses(parse.form(word.start())))
                        .anyMatch(sense ->
                                EntityType.ofSupersense(lexicon.taxonomy().supersense(sense)) == EntityType.TIME);
    }

    private EntityType typeOf(Span word) {
        int mention = mentions.headedBy(word.start());
        return mention < 0 ? EntityType.UNKNOWN : mentions.get(mention).type();
    }

    private boolean isFull(String name) {
        return PersonName.of(KnownNames.keysOf(name), given.words())
                .filter(PersonName::isFull)
                .isPresent();
    }
}
