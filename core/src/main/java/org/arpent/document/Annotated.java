package org.arpent.document;

import java.util.List;
import java.util.Map;

/**
 * A document with its coreference chains: a gold document, a system's output or a training example.
 *
 * <pre>{@code
 * Document document = Document.ofWords("a", List.of(List.of("Lea", "left"), List.of("She", "ran")));
 * Chain lea = new Chain("1", List.of(Markable.of(Span.of(0, 1)), Markable.of(Span.of(2, 3))));
 * Annotated gold = new Annotated(document, List.of(lea));
 * }</pre>
 *
 * @param document the text and its words
 * @param chains one for each entity, in the order in which their ids first appear; empty if the input marks none
 */
public record Annotated(Document document, List<Chain> chains) {
    public Annotated {
        chains = List.copyOf(chains);
    }

    /** {@return the distinct spans of all mentions, in text order} */
    public List<Span> spans() {
        return chains.stream()
                .flatMap(chain -> chain.mentions().stream())
                .map(Markable::span)
                .distinct()
                .sorted()
                .toList();
    }

    /**
     * Tells what plural entities are made of, as {@code SplitAnte} does in CoNLL-U and {@code members} in JSON.
     *
     * @return for the id of each such chain, the ids of two or more other chains
     */
    public Map<String, List<String>> members() {
        return SplitAntecedents.read(chains);
    }

    /**
     * Replaces the {@link #members} of all plural entities.
     *
     * @param members for the id of a chain, those of its members. An entry is left out unless it names two or more other
     *     chains of this document, and nothing else
     * @return a copy that has them among its mentions' attributes
     */
    public Annotated withMembers(Map<String, List<String>> members) {
        return new Annotated(document, SplitAntecedents.write(chains, members));
    }
}
