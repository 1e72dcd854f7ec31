package org.arpent.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.resolution.decode.MentionPartition;
import org.arpent.support.Bisection;
import org.arpent.support.io.Json;
import org.arpent.train.data.AnalysedDocument.Gold;
import org.arpent.train.data.UncertainLinks;

/**
 * A {@link Teacher}'s answer as an annotated document. Where a corpus marks some of the text's mentions, in whatever
 * scheme, its chains overrule the teacher's links, and the teacher supplies the rest.
 */
final class TeacherLabels {
    private static final double SURE_LINK = 0.5;
    private static final double SERIOUS_RIVAL = 0.35;
    private static final int NONE = -1;

    private final Document parsed;
    private final Parse parse;
    private final List<Answer> answers = new ArrayList<>();

    /**
     * One of the teacher's mentions.
     *
     * @param antecedent its index among all of them, or {@link #NONE}
     */
    private record Answer(Span span, String type, int antecedent, double confidence, boolean sure) {}

    private TeacherLabels(Document parsed, Json answer) {
        this.parsed = parsed;
        parse = new Parse(parsed);
        for (Json entity : answer.get("entities").list()) {
            int first = answers.size();
            for (Json mention : entity.get("mentions").list()) {
                boolean linked = mention.has("antecedent");
                double confidence = linked ? confidence(mention) : 0;
                answers.add(new Answer(
                        span(offset(mention.get("start")), offset(mention.get("end"))),
                        entity.has("type") ? entity.get("type").text() : "",
                        linked ? first + mention.get("antecedent").number().intValue() : NONE,
                        confidence,
                        linked
                                ? confidence >= SURE_LINK
                                : mention.get("alternatives").listIfAny().stream()
                                        .allMatch(rival -> confidence(rival) < SERIOUS_RIVAL)));
            }
        }
    }

    /**
     * The labelled document.
     *
     * @param parsed the text that the teacher read, with trees
     * @param key the same text, cut into words in any way, with whatever chains its corpus has
     */
    static Annotated of(Document parsed, Json answer, Annotated key) {
        return new TeacherLabels(parsed, answer).correctedBy(key);
    }

    private static double confidence(Json link) {
        return link.get("confidence").number().doubleValue();
    }

    private int offset(Json codePoints) {
        return parsed.text().offsetByCodePoints(0, codePoints.number().intValue());
    }

    private Span span(int start, int end) {
        return Span.of(lastWordBefore(start + 1), lastWordBefore(Math.max(start + 1, end)) + 1);
    }

    /** The words of a contraction share their offsets. A mention that begins in "du" begins at the last, "le". */
    private int lastWordBefore(int offset) {
        List<Word> words = parsed.words();
        return Math.max(0, Bisection.first(words.size(), word -> words.get(word).start() >= offset) - 1);
    }

    private int slot(Span span) {
        int head = parse.headOf(span);
        return Gold.slot(head, parse.isCoordination(span, head));
    }

    /** The key's chain for each slot. Schemes differ on what stays alone, so of lone mentions only names count. */
    private Map<Integer, Integer> chainOfSlot(Annotated key) {
        Map<Integer, Integer> chains = new HashMap<>();
        List<Word> words = key.document().words();
        for (int chain = 0; chain < key.chains().size(); chain++) {
            List<Markable> mentions = key.chains().get(chain).mentions();
            for (Markable mention : mentions) {
                Span span = span(
                        words.get(mention.span().start()).start(),
                        words.get(mention.span().end() - 1).end());
                int head = parse.headOf(span);
                boolean predicated = parse.relation(head) == Relation.APPOS || parse.child(head, Relation.COP) >= 0;
                if (mentions.size() > 1 || (parse.tag(head) == Tag.PROPN && !predicated)) {
                    chains.put(slot(span), chain);
                }
            }
        }
        return chains;
    }

    /** Joins what the key joins, then follows the teacher's links, the surest first, unless one joins two chains. */
    private Annotated correctedBy(Annotated key) {
        Map<Integer, Integer> chainOfSlot = chainOfSlot(key);
        MentionPartition entities = new MentionPartition(answers.size());
        Map<Integer, Integer> memberOfChain = new HashMap<>();
        boolean[] sure = new boolean[answers.size()];
        for (int mention : inOrder(Comparator.comparing(Answer::span))) {
            Integer chain = chainOfSlot.get(slot(answers.get(mention).span));
            Integer earlier = chain == null ? null : memberOfChain.putIfAbsent(chain, mention);
            sure[mention] = earlier != null || answers.get(mention).sure;
            if (earlier != null) {
                entities.merge(mention, earlier);
            }
        }
        boolean[] keyed = new boolean[answers.size()];
        memberOfChain.values().forEach(mention -> keyed[entities.entityOf(mention)] = true);
        for (int mention : inOrder(Comparator.comparingDouble(answer -> -answer.confidence))) {
            int antecedent = answers.get(mention).antecedent;
            if (antecedent != NONE) {
                boolean left = keyed[entities.entityOf(antecedent)];
                boolean right = keyed[entities.entityOf(mention)];
                if (!left || !right) {
                    entities.merge(mention, antecedent);
                    keyed[entities.entityOf(mention)] = left || right;
                }
            }
        }
        return annotated(entities, sure);
    }

    private List<Integer> inOrder(Comparator<Answer> order) {
        return IntStream.range(0, answers.size())
                .boxed()
                .sorted(Comparator.comparing(answers::get, order))
                .toList();
    }

    private Annotated annotated(MentionPartition entities, boolean[] sure) {
        Map<Integer, List<Markable>> chains = new LinkedHashMap<>();
        for (int mention : inOrder(Comparator.comparing(Answer::span))) {
            Markable marked = Markable.of(answers.get(mention).span, Markable.NO_HEAD, answers.get(mention).type);
            chains.computeIfAbsent(entities.entityOf(mention), entity -> new ArrayList<>())
                    .add(sure[mention] ? marked : UncertainLinks.marked(marked));
        }
        return new Annotated(
                parsed,
                chains.entrySet().stream()
                        .map(chain -> new Chain("e" + chain.getKey(), chain.getValue()))
                        .toList());
    }
}
