package org.arpent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.link.Calibration;
import org.arpent.link.Decision;
import org.arpent.link.LinkModel;
import org.arpent.link.Outcome;
import org.arpent.link.ScoredLinks;
import org.arpent.mention.CandidateMention;
import org.arpent.mention.EntityType;
import org.arpent.text.tree.Parse;
import org.arpent.text.tree.Tag;

/** Puts an outcome in the terms of the API: offsets, names, types and confidences. */
final class EntityBuilder {
    private static final int MOST_REASONS = 8;
    private static final int LONGEST_NAME = 8;

    private final String text;
    private final List<Word> words;
    private final Parse parse;
    private final ScoredLinks scored;
    private final Outcome outcome;
    private final Calibration calibration;

    EntityBuilder(Document document, ScoredLinks scored, Outcome outcome, Calibration calibration) {
        this.text = document.text();
        this.words = document.words();
        this.parse = outcome.mentions().parse();
        this.scored = scored;
        this.outcome = outcome;
        this.calibration = calibration;
    }

    List<Entity> entities(boolean singletons) {
        List<Entity> entities = new ArrayList<>();
        for (List<Integer> members : outcome.entities()) {
            if (singletons || members.size() > 1) {
                List<CandidateMention> phrases =
                        members.stream().map(outcome.mentions()::get).toList();
                List<Mention> mentions =
                        members.stream().map(member -> mention(member, members)).toList();
                entities.add(new Entity(entities.size() + 1, name(phrases), type(phrases), mentions));
            }
        }
        return entities;
    }

    private Mention mention(int index, List<Integer> entity) {
        CandidateMention phrase = outcome.mentions().get(index);
        Decision decision = outcome.decisions().get(index);
        boolean linked = decision.antecedent() >= 0;
        Span span = phrase.span();
        return new Mention(
                start(span),
                end(span),
                text.substring(start(span), end(span)),
                parse.sentence(span.start()),
                parse.isEmptyNode(phrase.head())
                        ? Mention.Kind.ZERO
                        : Mention.Kind.valueOf(phrase.kind().name()),
                span,
                phrase.head(),
                linked ? OptionalInt.of(Collections.binarySearch(entity, decision.antecedent())) : OptionalInt.empty(),
                linked ? calibration.apply(decision.probability()) : Math.max(0, decision.probability()),
                decision.rivals().stream().map(this::alternative).toList(),
                reasons(index, decision));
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
                start(span), end(span), text.substring(start(span), end(span)), calibration.apply(rival.probability()));
    }

    /** Reasons are kept for each mention's best link, which another decoder may have passed over. */
    private Reasons reasons(int index, Decision decision) {
        LinkModel.Reasons reasons = scored.reasons().get(index);
        var links = scored.links().get(index);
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

    /** The fullest name, else the first noun phrase, else the first pronoun; without what merely trails it. */
    private String name(List<CandidateMention> phrases) {
        CandidateMention best = phrases.get(0);
        for (CandidateMention phrase : phrases) {
            best = namePriority(phrase) > namePriority(best) ? phrase : best;
        }
        Span span = best.span();
        boolean whole = best.subtype() == CandidateMention.Subtype.COORDINATION
                || best.subtype() == CandidateMention.Subtype.CLAUSE
                || (span.size() <= LONGEST_NAME && isUnbroken(best));
        int end = whole ? span.end() : best.wording().coreEnd();
        while (end > best.wording().coreEnd() && (parse.tag(end - 1) == Tag.PART || parse.tag(end - 1) == Tag.PUNCT)) {
            end--;
        }
        return Span.ofPositions(IntStream.range(span.start(), end).filter(span::contains)).parts().stream()
                .map(part -> text.substring(start(part), end(part)).replaceAll("\\s+", " "))
                .collect(Collectors.joining(" "));
    }

    private static int namePriority(CandidateMention phrase) {
        return switch (phrase.kind()) {
            case NAME -> 3 + Math.min(2, phrase.wording().names().length);
            case NOMINAL -> phrase.subtype() == CandidateMention.Subtype.CLAUSE ? 1 : 2;
            case PRONOUN -> 0;
        };
    }

    private boolean isUnbroken(CandidateMention phrase) {
        for (int word = phrase.wording().coreEnd(); word < phrase.span().end(); word++) {
            if (parse.tag(word) == Tag.PUNCT) {
                return false;
            }
        }
        return true;
    }

    /** By a vote in which names count most and pronouns least. */
    private String type(List<CandidateMention> phrases) {
        Map<String, Integer> votes = new LinkedHashMap<>();
        for (CandidateMention phrase : phrases) {
            boolean predicted = EntityType.ofLabel(parse.nameLabel(phrase.head())) == EntityType.UNKNOWN
                    && !phrase.detection().label().isEmpty();
            String label =
                    predicted ? phrase.detection().label() : phrase.type().label();
            boolean vague = phrase.isPronoun() && phrase.type() != EntityType.PERSON;
            if (!label.isEmpty()) {
                votes.merge(label, vague ? 1 : phrase.kind() == CandidateMention.Kind.NAME ? 12 : 10, Integer::sum);
            }
        }
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }
}
