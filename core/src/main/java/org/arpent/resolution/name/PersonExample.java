package org.arpent.resolution.name;

import java.util.List;
import java.util.Map;
import org.arpent.document.Span;
import org.arpent.learn.Choice;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * One name of a text, from which a recipe learns which names are people's.
 *
 * @param spelling that of its first use
 * @param uses the words of each use
 */
public record PersonExample(String spelling, List<Span> uses, Map<Integer, Float> features) {
    /** Every name of a text, as the grouping of names sees it. */
    public static List<PersonExample> of(CandidateMentions mentions) {
        NameWords words = NameWords.of(mentions.text().language());
        NameSpans spans = new NameSpans(mentions.text(), words);
        PeopleNames names = new PeopleNames(mentions, words);
        spans.all().forEach(names::read);
        PersonFeatures features = new PersonFeatures(mentions, spans, names.all());
        return names.all().stream()
                .map(form -> new PersonExample(
                        form.uses.get(0).spelling(mentions.parse()),
                        form.uses.stream().map(NameUse::words).toList(),
                        features.of(form)))
                .toList();
    }

    /** The example with its answer. */
    public Choice labelled(boolean person) {
        int[] keys = features.keySet().stream().mapToInt(Integer::intValue).toArray();
        float[] values = new float[keys.length];
        int at = 0;
        for (float value : features.values()) {
            values[at++] = value;
        }
        return Choice.whether(keys, values, 0, person);
    }
}
