package org.arpent.cli;

import java.util.List;
import org.arpent.pairwise.PairIndicator;

/** An indicator such as a user would write. */
public final class SameInitial implements PairIndicator {
    @Override
    public String name() {
        return "same-initial";
    }

    @Override
    public List<String> values() {
        return List.of("<other>", "same & all");
    }

    @Override
    public String value(Side left, Side right) {
        return values().get(left.word(left.head()).regionMatches(0, right.word(right.head()), 0, 1) ? 1 : 0);
    }
}
