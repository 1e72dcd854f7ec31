package org.arpent.resolution.feature;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;
import org.arpent.pairwise.PairIndicator;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.mention.CandidateMention;

/** The indicators that the class path provides as services. */
final class UserIndicators {
    private UserIndicators() {}

    static Optional<Indicator<Pair>> named(String name) {
        return ServiceLoader.load(PairIndicator.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(own -> own.name().equals(name))
                .findFirst()
                .map(UserIndicators::adapt);
    }

    private static Indicator<Pair> adapt(PairIndicator own) {
        String name = own.name();
        List<String> values = List.copyOf(own.values());
        return new Indicator<>(
                name,
                values,
                p -> Indicator.indexOf(
                        name, values, own.value(new View(p.parse, p.left()), new View(p.parse, p.right()))));
    }

    private record View(Parse parse, CandidateMention phrase) implements PairIndicator.Side {
        @Override
        public Span span() {
            return phrase.span();
        }

        @Override
        public int head() {
            return phrase.head();
        }

        @Override
        public int sentence() {
            return parse.sentence(head());
        }

        @Override
        public String kind() {
            return Template.words(phrase.kind());
        }

        @Override
        public String type() {
            return phrase.type().label();
        }

        @Override
        public String speaker() {
            return parse.speaker(head());
        }

        @Override
        public String word(int position) {
            return parse.text(position);
        }
    }
}
