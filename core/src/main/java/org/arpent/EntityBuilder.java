package org.arpent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.prose.Prose;
import org.arpent.language.Language;
import org.arpent.learn.Weights;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.EntityFinder;
import org.arpent.resolution.entity.EntityNames;
import org.arpent.resolution.link.Attribution;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.name.Naming;
import org.arpent.resolution.name.UsualName;
import org.arpent.resolution.probability.NameProbabilities;

/** Puts an outcome in the terms of the API: offsets, names, types and confidences. */
final class EntityBuilder {
    private static final int MOST_REASONS = 8;

    private final Document document;
    private final Naming naming;
    private final Prose prose;
    private final List<Word> words;
    private final Parse parse;
    private final EntityNames names;
    private final EntityFinder.Found found;
    private final Outcome outcome;
    private final Calibration calibration;
    private final int[] entityOf;

    EntityBuilder(Document document, Prose prose, EntityFinder.Found found, Outcome outcome, Calibration calibration) {
        this.document = document;
        this.naming = found.naming();
        this.prose = prose;
        this.words = document.words();
        this.parse = outcome.mentions().parse();
        this.names = new EntityNames(document, prose, outcome.mentions().text());
        this.found = found;
        this.outcome = outcome;
        this.calibration = calibration;
        this.entityOf = outcome.entityOfMention();
    }

    Resolution resolution(String language, List<String> warnings) {
        Weights weights = Language.of(language).weights(NameProbabilities.TOPIC).orElse(Analysis.UNCORRECTED);
        return resolution(language, warnings, weights);
    }

    /** The same with these weights for the probabilities of names. */
    Resolution resolution(String language, List<String> warnings, Weights weights) {
        List<Quotation> quotations =
                outcome.quotations().stream().map(this::quotation).toList();
        List<String> absent = naming.absentNames();
        return new Resolution(
                new Resolution.Values(document, language, entities(), warnings, quotations, absent),
                new Analysis(document, prose, found, outcome, calibration, weights));
    }

    private List<Entity> entities() {
        List<Entity> entities = new ArrayList<>();
        Map<Integer, List<Integer>> parts = new HashMap<>();
        outcome.members()
                .forEach((plural, members) -> parts.put(
                        entityOf[plural],
                        members.stream()
                                .map(member -> entityOf[member] + 1)
                                .filter(id -> id > 0)
                                .distinct()
                                .sorted()
                                .toList()));
        for (List<Integer> members : outcome.entities()) {

            List<CandidateMention> phrases =
                    members.stream().map(outcome.mentions()::get).toList();
            List<Mention> mentions =
                    members.stream().map(member -> mention(member, members)).toList();
            UsualName usual = UsualName.of(members, naming);
            entities.add(new Entity(new Entity.Values(
                    entities.size() + 1,
                    usual.listed() ? usual.name() : names.of(phrases, usual.name()),
                    usual.type(),
                    mentions,
                    usual.aliases(),
                    usual.gender(),
                    parts.getOrDefault(entities.size(), List.of()),
                    usual.key())));
        }
        return entities;
    }

    private Quotation quotation(Attribution said) {
        int entity = said.speaker() < 0 ? -1 : entityOf[said.speaker()];
        return new Quotation(
                start(said.words()),
                end(said.words()),
                entity < 0 ? OptionalInt.empty() : OptionalInt.of(entity + 1),
                entity < 0 ? 0 : said.probability());
    }

    private Mention mention(int index, List<Integer> entity) {
        CandidateMention phrase = outcome.mentions().get(index);
        Decision decision = outcome.decisions().get(index);
        // The first mention of a plural has the probability of its members, which no link gave.
        Decision calibrated = outcome.members().containsKey(index) && decision.antecedent() < 0
                ? decision
                : calibration.apply(decision);
        boolean linked = decision.antecedent() >= 0;
        Span span = phrase.span();
        return new Mention(new Mention.Values(
                start(span),
                end(span),
                prose.quote(start(span), end(span)),
                parse.sentence(span.start()),
                parse.isEmptyNode(phrase.head())
                        ? Mention.Kind.ZERO
                        : Mention.Kind.valueOf(phrase.kind().name()),
                span,
                phrase.head(),
                linked ? OptionalInt.of(Collections.binarySearch(entity, decision.antecedent())) : OptionalInt.empty(),
                calibrated.probability(),
                calibrated.rivals().stream().map(this::alternative).toList(),
                reasons(index, decision)));
    }

    private int start(Span span) {
        return words.get(span.start()).start();
    }

    private int end(Span span) {
        return Math.max(start(span), words.get(span.end() - 1).end());
    }

    private Mention.Alternative alternative(Decision.Rival rival) {
        Span span = outcome.mentions().get(rival.mention()).span();
        return new Mention.Alternative(
                start(span), end(span), prose.quote(start(span), end(span)), rival.probability());
    }

    /** Reasons are kept for each mention's best link, which another decoder may have passed over. */
    private Reasons reasons(int index, Decision decision) {
        LinkModel.Reasons reasons = found.scored().reasons().get(index);
        var links = found.scored().links().get(index);
        if (reasons == null || links.candidates()[links.best()] != decision.antecedent()) {
            return Reasons.NONE;
        }
        return new Reasons(
                reasons.path(),
                reasons.features().entrySet().stream()
                        .map(feature -> new Reasons.Feature(feature.getKey(), feature.getValue()))
                        .sorted(Comparator.comparingDouble((Reasons.Feature feature) -> -Math.abs(feature.weight()))
                                .thenComparing(Reasons.Feature::name))
                        .limit(MOST_REASONS)
                        .toList());
    }
}
