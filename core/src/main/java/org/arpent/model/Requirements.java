package org.arpent.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.analysis.RulesVersion;
import org.arpent.language.Lexicon;
import org.arpent.resolution.feature.UnknownNameException;
import org.arpent.support.io.Json;

/**
 * What a release must have to answer as a model should. From format 2 on the manifest lists it, so that a release
 * refuses a model rather than skip a part of it.
 *
 * @param components the folders of the model file, and {@link #ENCODER}
 */
record Requirements(RulesVersion rules, Set<String> components) {
    /** What every model of format 1 needs. */
    static final Requirements BASIC =
            new Requirements(RulesVersion.V1, Set.of("lexicon", "syntax", "mentions", "links"));

    /** The component of a model that reads a pretrained encoder. */
    static final String ENCODER = "encoder";

    private static final Set<String> KNOWN =
            Set.of("lexicon", "syntax", ENCODER, Lexicon.CLUSTERS, Lexicon.STEMS, "mentions", "links");

    /** Those that a manifest lists; throws {@link UnknownNameException} for one that this release lacks. */
    static Requirements read(Json manifest) {
        long rules = manifest.get("rules").number().longValue();
        if (rules < 1 || rules > RulesVersion.values().length) {
            throw new UnknownNameException("version of the rules", Long.toString(rules));
        }
        List<String> components = manifest.get("components").list(Json::text);
        components.stream()
                .filter(name -> !KNOWN.contains(name) && !EntityModels.COMPONENTS.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new UnknownNameException("component", name);
                });
        return new Requirements(RulesVersion.values()[(int) rules - 1], Set.copyOf(components));
    }

    /** The manifest's first fields, in the oldest format that can hold the model, so that most releases open it. */
    Map<String, Object> fields() {
        return equals(BASIC)
                ? Json.object(Manifest.MARK, 1)
                : Json.object(
                        Manifest.MARK,
                        2,
                        "rules",
                        rules.ordinal() + 1,
                        "components",
                        components.stream().sorted().toList());
    }
}
