package org.arpent.resolution.name;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.language.Lexicon;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/** Reads the people's names of a text into forms. */
final class PeopleNames {
    private static final int MOST_MEETINGS = 6;

    private final CandidateMentions mentions;
    private final Parse parse;
    private final NameWords words;
    /** The first words of names such as "Nordwind Energy Inc.". */
    private final Set<String> companies = new HashSet<>();

    private final Map<PersonName, NameForm> forms = new LinkedHashMap<>();
    /** The latest uses in the sentence, with their forms. */
    private final Deque<Map.Entry<NameUse, NameForm>> sentence = new ArrayDeque<>();

    PeopleNames(CandidateMentions mentions, NameWords words) {
        this.mentions = mentions;
        this.parse = mentions.parse();
        this.words = words;
    }

    /** Takes the next run of the text, unless it is used as a common noun: "the Westons", "a Gradgrind school". */
    void read(Span run) {
        PersonName name = PersonName.at(run, parse, words).orElse(null);
        NameUse use = NameUse.of(run, mentions);
        int before = run.start() - 1;
        // In "la Zambinella" and "des Grieux", the article is a particle.
        boolean determined = parse.tag(before) == Tag.DET
                && parse.feature(before, "Poss").isEmpty()
                && !words.isParticle(Lexicon.key(parse.token(before)));
        int last = run.end() - 1;
        boolean modifier = parse.relation(last) == Relation.COMPOUND
                && parse.tag(last + 1) == Tag.NOUN
                && parse.tree().head(last) == last + 1;
        boolean company = run.size() > 1 && words.endsCompany(parse.key(last));
        if (company) {
            companies.add(parse.key(run.start()));
        }
        if (name == null || company) {
            return;
        }
        NameForm form = forms.computeIfAbsent(name, NameForm::new);
        if ((modifier && use.mention() < 0) || (determined && !name.title().lower() && !isRank(name))) {
            form.commonUses.add(use);
        } else {
            add(use, form);
        }
    }

    /** As in "the Reverend Mr. Elton" or "the Princess Casamassima". */
    private static boolean isRank(PersonName name) {
        return name.title().exists()
                && !name.title().married()
                && !name.title().unmarried()
                && !name.last().endsWith("s");
    }

    /** Takes the next use, whose form is known. */
    void add(NameUse use, NameForm form) {
        form.add(use, mentions);
        form.narrated += mentions.text().quotations().isNarrated(use.start()) ? 1 : 0;
        sentence.removeIf(earlier -> parse.sentence(earlier.getKey().start()) != parse.sentence(use.start()));
        Set<NameForm> met = new HashSet<>(Set.of(form));
        for (Map.Entry<NameUse, NameForm> earlier : sentence) {
            NameForm other = earlier.getValue();
            if (met.add(other)) {
                int weight = areTwo(earlier.getKey(), use) ? 2 : 1;
                form.together.merge(other, weight, Integer::sum);
                other.together.merge(form, weight, Integer::sum);
            }
        }
        sentence.addFirst(Map.entry(use, form));
        if (sentence.size() > MOST_MEETINGS) {
            sentence.removeLast();
        }
    }

    /** Whether the grammar leaves no doubt: "A and B", or "A met B". */
    private boolean areTwo(NameUse first, NameUse second) {
        int a = parse.headOf(first.words());
        int b = parse.headOf(second.words());
        boolean listed = parse.relation(b) == Relation.CONJ && parse.tree().head(b) == a;
        return listed
                || (parse.tree().head(a) == parse.tree().head(b)
                        && parse.relation(a) == Relation.NSUBJ
                        && parse.relation(b).isArgument());
    }

    /** The forms that may name people, in the order of their first uses. */
    List<NameForm> all() {
        return forms.values().stream()
                .filter(form -> !form.uses.stream().allMatch(this::namesPlace))
                .sorted(Comparator.comparingInt(NameForm::firstUse))
                .toList();
    }

    /** As in "Vane's Wood", or "Ottery St. Mary", where the saint follows no title and no given name. */
    private boolean namesPlace(NameUse use) {
        int end = use.words().end();
        String first = parse.key(use.start());
        EntityType owned = EntityType.ofSupersense(mentions.text().supersense(Math.min(end + 1, parse.size() - 1)));
        boolean owns = parse.key(end).matches("'s?")
                && parse.isCapitalised(end + 1)
                && owned != EntityType.PERSON
                && owned != EntityType.TIME
                && (use.words().size() == 1 || words.isSaint(first));
        boolean parish = words.isSaint(parse.key(use.start() + 1))
                && end > use.start() + 2
                && !GivenNames.isCommon(mentions.text().lexicon(), first);
        return (owns || parish) && !words.isTitle(first);
    }

    /** Whether a form is rather a company's, as "Nordwind" is beside "Nordwind Energy Inc.". */
    boolean isCompany(NameForm form, GivenNames given) {
        return !form.name.title().exists()
                && companies.contains(form.name.first())
                && !given.isGiven(form.name.first());
    }
}
