package org.arpent.resolution.feature;

import java.util.function.Predicate;

/**
 * Narrows a template to the pairs whose right mention is of some kind. Such a condition is the same for all of a
 * mention's candidates, so it is tested once, and the template is not asked about any of them if it fails.
 */
final class AnaphorKinds {
    private AnaphorKinds() {}

    static Template<Pair> ofPronouns(Template<Pair> template) {
        return narrow(template, p -> p.right().isPronoun());
    }

    /** For names too. */
    static Template<Pair> ofNouns(Template<Pair> template) {
        return narrow(template, p -> !p.right().isPronoun());
    }

    /** For the mentions that have a proper name at their head. */
    static Template<Pair> ofNames(Template<Pair> template) {
        return narrow(template, p -> p.right().wording().names().length > 0);
    }

    /** For any other condition, which must not read the left mention. */
    static Template<Pair> narrow(Template<Pair> template, Predicate<Pair> ofRight) {
        return new Template<>(template.name(), template.value(), template.label(), ofRight);
    }
}
