package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.evidence.MentionEvidence;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.arpent.resolution.mention.EntityType;
import org.jspecify.annotations.Nullable;

/**
 * Makes each use of a name a mention that has its referent's type and gender, which the link model then sees. For a
 * well-attested name it mends the detector's slips: a name cut in two, missed, or run on into its clause.
 */
final class NamedMentions {
    private final CandidateMentions found;
    private final List<Entry> entries = new ArrayList<>();
    private final BitSet dropped = new BitSet();

    /**
     * A mention, with the use of a name that it is, if any.
     *
     * @param source the detected mention whose encoder evidence it has
     */
    record Entry(
            CandidateMention phrase,
            int source,
            int referent,
            @Nullable NameUse use) {}

    NamedMentions(CandidateMentions found, List<Referent> referents) {
        this.found = found;
        for (int mention = 0; mention < found.size(); mention++) {
            entries.add(new Entry(found.get(mention), mention, -1, null));
        }
        for (int index = 0; index < referents.size(); index++) {
            Referent referent = referents.get(index);
            int model = referent.uses.stream()
                    .mapToInt(NameUse::mention)
                    .filter(mention -> mention >= 0)
                    .findFirst()
                    .orElse(0);
            for (NameUse use : referent.uses) {
                place(use, referent, index, model);
            }
        }
        List<Entry> kept = IntStream.range(0, entries.size())
                .filter(i -> entries.get(i).referent() >= 0 ? !isPartOfOwnName(i) : !dropped.get(i))
                .mapToObj(entries::get)
                .sorted(Comparator.comparing((Entry entry) -> entry.phrase().span())
                        .thenComparingInt(entry -> -entry.referent()))
                .toList();
        entries.clear();
        for (Entry entry : kept) {
            if (entries.isEmpty()
                    || found.isGiven()
                    || !entries.get(entries.size() - 1)
                            .phrase()
                            .span()
                            .equals(entry.phrase().span())) {
                entries.add(entry);
            }
        }
    }

    /** The "Helix" within "Helix Motors" is no second mention of that firm. */
    private boolean isPartOfOwnName(int mention) {
        Entry outer = found.isGiven() || mention >= found.size() || found.enclosing(mention) < 0
                ? null
                : entries.get(found.enclosing(mention));
        return outer != null
                && outer.referent() == entries.get(mention).referent()
                && outer.use() != null
                && outer.use().words().contains(found.get(mention).head());
    }

    private void place(NameUse use, Referent referent, int index, int model) {
        boolean free = use.mention() >= 0 && entries.get(use.mention()).referent() < 0;
        boolean mend = !found.isGiven() && (isWellAttested(referent) || (free && runsOn(use, referent)));
        if (free) {
            CandidateMention phrase = mend ? mended(use, referent) : found.get(use.mention());
            entries.set(use.mention(), new Entry(described(phrase, referent), use.mention(), index, use));
        } else if (mend && (found.size() > 0 || !found.hasEvidence())) {
            CandidateMention phrase = detected(use.words(), headOf(use), referent.type.label());
            entries.add(new Entry(described(phrase, referent), model, index, use));
        }
        for (int word = use.start(); mend && word < use.words().end(); word++) {
            int inner = found.headedBy(word);
            if (inner >= 0
                    && found.get(inner).span().start() >= use.start()
                    && found.get(inner).span().end() <= use.words().end() + 1) {
                dropped.set(inner);
            }
        }
    }

    private static boolean isWellAttested(Referent referent) {
        return referent.known != null
                || referent.company
                || (referent.type == EntityType.PERSON && (referent.uses.size() > 1 || referent.hasGenderedTitle()));
    }

    /**
     * Whether a person's mention goes straight on into a verb or a noun, which only a misread clause does: "Ida Falk designs
     * bridges". What truly extends a name begins with a comma, a preposition or a relative pronoun.
     */
    private boolean runsOn(NameUse use, Referent referent) {
        Parse parse = found.parse();
        CandidateMention phrase = found.get(use.mention());
        int next = use.words().end();
        return referent.type == EntityType.PERSON
                && phrase.span().end() > next
                && parse.tree().head(phrase.head()) < 0
                && !parse.isCapitalised(next)
                && (parse.tag(next) == Tag.VERB || parse.tag(next) == Tag.AUX || parse.tag(next) == Tag.NOUN);
    }

    /** The detected mention of a name, made to hold the whole name and no clause. */
    private CandidateMention mended(NameUse use, Referent referent) {
        CandidateMention phrase = found.get(use.mention());
        Span span = phrase.span();
        int end = runsOn(use, referent)
                ? use.words().end()
                : Math.max(span.end(), use.words().end());
        if (span.start() <= use.start() && span.end() == end) {
            return phrase;
        }
        int head = isNominal(phrase.head()) ? phrase.head() : headOf(use);
        return detected(
                Span.of(Math.min(span.start(), use.start()), end),
                head,
                phrase.detection().label());
    }

    /** The tagger may take a title for a pronoun ("Me Vidal") or a verb ("Miss Quill"), which then heads no name. */
    private int headOf(NameUse use) {
        int head = found.parse().headOf(use.words());
        return isNominal(head) ? head : use.words().end() - 1;
    }

    private boolean isNominal(int word) {
        return found.parse().tag(word) != Tag.PRON && found.parse().tag(word) != Tag.VERB;
    }

    private CandidateMention detected(Span span, int head, String label) {
        return CandidateMention.of(found.text(), new Detection(span, head, 1, 1, label, 1));
    }

    private CandidateMention described(CandidateMention phrase, Referent referent) {
        if (!referent.hasSureType()) {
            return phrase;
        }
        AgreementTraits own = phrase.agreement();
        boolean person = referent.type == EntityType.PERSON;
        EntityType type = referent.type == EntityType.UNKNOWN ? phrase.type() : referent.type;
        Detection old = phrase.detection();
        String label = type == phrase.type() || old.label().isEmpty() ? old.label() : type.label();
        return new CandidateMention(
                new Detection(
                        old.span(), old.head(), Math.max(old.likelihood(), 0.9f), old.fit(), label, old.certainty()),
                person || referent.known != null ? CandidateMention.Subtype.PROPER : phrase.subtype(),
                type,
                new AgreementTraits(
                        3,
                        person ? AgreementTraits.Count.SINGULAR : own.number(),
                        referent.gender == Gender.UNKNOWN ? own.gender() : referent.gender,
                        AgreementTraits.Animacy.of(type)),
                phrase.wording(),
                0);
    }

    /** One for each of {@link #mentions}. */
    List<Entry> entries() {
        return entries;
    }

    CandidateMentions mentions() {
        List<MentionEvidence> evidence = !found.hasEvidence()
                ? List.of()
                : entries.stream()
                        .map(entry ->
                                found.evidence(entry.source()).at(entry.phrase().head()))
                        .toList();
        return found.with(entries.stream().map(Entry::phrase).toList(), evidence);
    }
}
