package org.arpent.format.tool;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Tells by its label whether a relation between two mentions is coreference. Each annotation project names its own
 * relations, so the usual names are known, and the user may give others.
 *
 * @param given the only labels that are coreference, in any letter case; or none, for the usual ones
 */
public record RelationLabels(List<String> given) {
    /** Apposition and predication are among these, as in GUM and CorefUD. */
    private static final Pattern IDENTITY = Pattern.compile(".*(coref|identi(ty|te|cal)|anaphor|cataphor|antecedent).*"
            + "|ident|ana|cata|disc|alias|pred|cop|refers(to)?|(equiv|same|appos|predicati|copula|pronom|pronoun).*");

    /** These outweigh the others: "bridging anaphora" and "near-identity" are no coreference. */
    private static final Pattern OTHER =
            Pattern.compile("bridg|assoc|part|member|subset|element|instance|split|aggr|near|quasi|other|^no[nt]");

    public RelationLabels {
        given = List.copyOf(given);
    }

    /** Whether a relation with this label joins two mentions of one entity. */
    public boolean isCoreference(String label) {
        return !isOther(label)
                && (!given.isEmpty() || IDENTITY.matcher(letters(label)).matches());
    }

    /** Whether the label says that a relation is something else. A link of a chain is coreference unless it does. */
    public boolean isOther(String label) {
        return given.isEmpty()
                ? OTHER.matcher(letters(label)).find()
                : given.stream().noneMatch(label::equalsIgnoreCase);
    }

    private static String letters(String label) {
        return Normalizer.normalize(label, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z]", "");
    }
}
