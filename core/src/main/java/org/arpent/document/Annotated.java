package org.arpent.document;

import java.util.List;

/**
 * A document beside its coreference chains: a key, a response or a training example.
 *
 * @param chains in the order in which their ids first appear; empty when the input marks none
 */
public record Annotated(Document document, List<Chain> chains) {
    public Annotated {
        chains = List.copyOf(chains);
    }

    /** The distinct spans of all mentions, in text order, with nothing of their annotation. */
    public List<Span> spans() {
        return chains.stream()
                .flatMap(chain -> chain.mentions().stream())
                .map(Markable::span)
                .distinct()
                .sorted()
                .toList();
    }
}
