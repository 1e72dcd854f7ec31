package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;
import org.arpent.learn.Weights;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/**
 * Finds a text's names and groups them by what they stand for: first the listed ones, then people's, then the rest. In a
 * language that has not learned which names are people's, capitals may mark any noun and a name may be inflected, so
 * only the listed names are grouped, and all others are left to the links. For one thread.
 */
final class NameGrouping {
    private final CandidateMentions found;
    private final Parse parse;
    private final NameWords words;
    private final GivenNames given;
    private final Optional<Weights> weights;
    private final NameSpans spans;
    private final List<Span> runs;
    private final FrontMatter front;
    private final ListedNames spelled;
    private final KnownUses listed;
    private final AmbiguousNames ambiguous;
    private final List<Referent> referents = new ArrayList<>();

    NameGrouping(CandidateMentions found, KnownNames known) {
        this.found = found;
        parse = found.parse();
        words = NameWords.of(found.text().language());
        ambiguous = new AmbiguousNames(parse, words);
        given = new GivenNames(found.text().lexicon(), words);
        weights = found.text().language().weights("people");
        spans = new NameSpans(found.text(), words);
        runs = spans.all();
        front = FrontMatter.of(parse);
        spelled = new ListedNames(known, found, runs, given);
        listed = new KnownUses(known, found, words);
        groupPeople();
        if (groupsAll()) {
            groupThings();
        }
    }

    /** Whether the names that the user did not list are grouped too. */
    boolean groupsAll() {
        return weights.isPresent();
    }

    List<Referent> referents() {
        return referents;
    }

    AmbiguousNames ambiguous() {
        return ambiguous;
    }

    AbsentNames absentNames() {
        return spelled.absent();
    }

    private void groupPeople() {
        PeopleNames names = readNames();
        List<NameForm> used = new ArrayList<>(names.all());
        used.addAll(listed.usedForms());
        PersonFeatures evidence = new PersonFeatures(found, spans, used);
        Predicate<NameForm> isPerson = form ->
                weights.filter(learned -> evidence.score(form, learned) > 0).isPresent();
        List<Referent> known = listed.people(given, isPerson);
        List<NameForm> forms = names.all().stream()
                .filter(isPerson.and(form -> !names.isCompany(form, given)))
                .toList();
        PeopleClustering clustering = new PeopleClustering(forms, known, given, parse.size());
        listed.shared().forEach((owners, uses) -> ambiguous.settle(uses, owners, owner -> owner.uses));
        clustering
                .ambiguous()
                .forEach((form, candidates) ->
                        ambiguous.settle(form.uses, candidates, person -> person.usesLike(form, given)));
        List<Referent> people = new ArrayList<>(known);
        people.addAll(clustering.people());
        StatedAliases.join(people, parse, words);
        BareTitles.give(people, found, words);
        listed.referents().stream().filter(entity -> !entity.uses.isEmpty()).forEach(referents::add);
        people.stream().filter(person -> person.known == null).forEach(referents::add);
    }

    /** Reads the listed names and the others together, in the order of the text. */
    private PeopleNames readNames() {
        PeopleNames names = new PeopleNames(found, words);
        List<Span> body = runs.stream()
                .filter(run -> groupsAll() && !front.holds(run.start()))
                .toList();
        Consumer<Span> unlisted = name -> {
            listed.addPeople(name);
            names.read(name);
        };
        int run = 0;
        for (KnownNames.Match match : spelled.matches()) {
            for (; run < body.size() && body.get(run).start() < match.words().end(); run++) {
                if (body.get(run).end() <= match.words().start()) {
                    unlisted.accept(body.get(run));
                }
            }
            listed.read(match, names);
        }
        body.subList(run, body.size()).forEach(unlisted);
        return names;
    }

    /** The things that the remaining names stand for, and the people of the front matter, each apart from all. */
    private void groupThings() {
        BitSet taken = new BitSet();
        referents.forEach(referent ->
                referent.uses.forEach(use -> taken.set(use.start(), use.words().end())));
        Set<String> ofPeople = referents.stream()
                .flatMap(person -> person.nameParts().stream())
                .collect(Collectors.toSet());
        ThingNames things = new ThingNames(found, words, ofPeople);
        for (Span run : runs) {
            if (taken.get(run.start(), run.end()).isEmpty() && things.readCompany(run)) {
                taken.set(run.start(), run.end());
            }
        }
        Map<Integer, Referent> authors = new LinkedHashMap<>();
        for (int mention = 0; mention < found.size(); mention++) {
            CandidateMention phrase = found.get(mention);
            if (taken.get(phrase.head()) || NameUse.isCode(parse, phrase.head())) {
                continue;
            }
            if (front.holds(phrase.head())
                    && phrase.type() == EntityType.PERSON
                    && phrase.kind() == CandidateMention.Kind.NAME) {
                authors.computeIfAbsent(phrase.wording().core(), any -> new Referent(EntityType.UNKNOWN, null))
                        .uses
                        .add(new NameUse(phrase.span(), mention));
            } else {
                things.read(mention);
            }
        }
        referents.addAll(authors.values());
        things.referents().stream()
                .filter(thing -> thing.type == EntityType.ORGANIZATION || thing.type == EntityType.PLACE)
                .forEach(referents::add);
    }
}
