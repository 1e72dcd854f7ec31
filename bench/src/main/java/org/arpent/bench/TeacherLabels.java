package org.arpent.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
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
import org.arpent.train.data.AnalysedDocument.Gold;
import org.arpent.train.data.UncertainLinks;

/**
 * A {@link Teacher}'s answer as an annotated document. A link is uncertain if its model doubts it, or another disagrees. Where a corpus marks some of the text's mentions, in whatever
 * scheme, its chains overrule the teacher's links, and the teacher supplies the rest.
 */
final class TeacherLabels {
    private final Document parsed;
    private final Parse parse;
    private final List<ModelMention> answers;
    private final int[] slots;

    /** For each of the other models, the entity of the mention in each slot. */
    private final List<Map<Integer, Integer>> opinions;

    private TeacherLabels(Document parsed, List<List<ModelMention>> ofModels) {
        this.parsed = parsed;
        parse = new Parse(parsed);
        answers = ofModels.get(0);
        slots = answers.stream().mapToInt(answer -> slot(answer.span())).toArray();
        opinions = ofModels.stream()
                .skip(1)
                .map(other -> other.stream()
                        .collect(Collectors.toMap(each -> slot(each.span()), ModelMention::entity, Math::min)))
                .toList();
    }

    /**
     * The labelled document.
     *
     * @param parsed the text that the teacher read, with trees
     * @param answers those of its models, the best first
     * @param key the same text, cut into words in any way, with whatever chains its corpus has
     */
    static Annotated of(Document parsed, List<List<ModelMention>> answers, Annotated key) {
        return new TeacherLabels(parsed, answers).correctedBy(key);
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
        for (int mention : inOrder(Comparator.comparing(ModelMention::span))) {
            Integer chain = chainOfSlot.get(slots[mention]);
            Integer earlier = chain == null ? null : memberOfChain.putIfAbsent(chain, mention);
            sure[mention] = earlier != null || isSure(mention);
            if (earlier != null) {
                entities.merge(mention, earlier);
                sure[earlier] |= pointsAhead(earlier, mention);
            }
        }
        boolean[] keyed = new boolean[answers.size()];
        memberOfChain.values().forEach(mention -> keyed[entities.entityOf(mention)] = true);
        for (int mention : inOrder(Comparator.comparingDouble(answer -> -answer.confidence()))) {
            int antecedent = answers.get(mention).antecedent();
            if (antecedent != ModelMention.NONE) {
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

    private boolean pointsAhead(int mention, int later) {
        int head = parse.headOf(answers.get(mention).span());
        return parse.tag(head) == Tag.PRON
                && parse.sentence(head)
                        == parse.sentence(answers.get(later).span().start());
    }

    private boolean isSure(int mention) {
        return answers.get(mention).isSure() && opinions.stream().allMatch(entities -> agrees(entities, mention));
    }

    /** Whether another model makes a mention's link too or, if it has none, joins it to no earlier entity either. */
    private boolean agrees(Map<Integer, Integer> entities, int mention) {
        ModelMention answer = answers.get(mention);
        Integer entity = entities.get(slots[mention]);
        IntPredicate together = other -> entity != null && entity.equals(entities.get(slots[other]));
        return answer.antecedent() == ModelMention.NONE
                ? IntStream.range(0, answer.entity()).noneMatch(together)
                : together.test(answer.antecedent());
    }

    private List<Integer> inOrder(Comparator<ModelMention> order) {
        return IntStream.range(0, answers.size())
                .boxed()
                .sorted(Comparator.comparing(answers::get, order))
                .toList();
    }

    private Annotated annotated(MentionPartition entities, boolean[] sure) {
        Map<Integer, List<Markable>> chains = new LinkedHashMap<>();
        for (int mention : inOrder(Comparator.comparing(ModelMention::span))) {
            Markable marked = Markable.of(
                    answers.get(mention).span(),
                    Markable.NO_HEAD,
                    answers.get(mention).type());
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
