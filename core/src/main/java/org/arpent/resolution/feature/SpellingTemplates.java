package org.arpent.resolution.feature;

import static org.arpent.resolution.feature.Template.oneOf;

import java.util.List;

/** The templates of a model that matches words by their stems. They catch what the stems miss, such as compounds. */
final class SpellingTemplates {
    private static final int LONGEST = 24;

    /** The longest run of characters that two heads share, as a part of the shorter. */
    private enum Overlap {
        NONE,
        HALF_AT_THE_START,
        MOST_AT_THE_START,
        ALL_AT_THE_START,
        HALF_ELSEWHERE,
        MOST_ELSEWHERE,
        ALL_ELSEWHERE
    }

    private static final Overlap[] OVERLAPS = Overlap.values();

    static final List<Template<Pair>> OF_PAIR =
            List.of(oneOf("shared characters", OVERLAPS, SpellingTemplates::overlap));

    private SpellingTemplates() {}

    private static Overlap overlap(Pair p) {
        if (p.left().isPronoun() || p.right().isPronoun() || p.hasSameHead()) {
            return Overlap.NONE;
        }
        String left = p.parse.key(p.left().wording().coreEnd() - 1);
        String right = p.parse.key(p.right().wording().coreEnd() - 1);
        int atStart = run(left, 0, right, 0);
        int longest = atStart;
        for (int i = 0; i < Math.min(left.length(), LONGEST); i++) {
            for (int j = 0; j < Math.min(right.length(), LONGEST); j++) {
                longest = Math.max(longest, run(left, i, right, j));
            }
        }
        int shorter = Math.min(LONGEST, Math.min(left.length(), right.length()));
        if (longest < 2 || 2 * longest < shorter) {
            return Overlap.NONE;
        }
        int share = longest == shorter ? 3 : 3 * longest >= 2 * shorter ? 2 : 1;
        return OVERLAPS[share + (longest == atStart ? 0 : 3)];
    }

    private static int run(String a, int i, String b, int j) {
        int length = 0;
        while (length < LONGEST
                && i + length < a.length()
                && j + length < b.length()
                && a.charAt(i + length) == b.charAt(j + length)) {
            length++;
        }
        return length;
    }
}
