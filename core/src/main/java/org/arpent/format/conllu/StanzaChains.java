package org.arpent.format.conllu;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.format.conll.BracketMatcher;
import org.arpent.format.conll.MiscColumn;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;

/** Reads the coreference that Stanza leaves in one document's MISC column, such as {@code coref_chains=start-repr-id0,unit-id2}. */
final class StanzaChains {
    private static final String KEY = "coref_chains";
    private static final Pattern MARK = Pattern.compile("(start|middle|end|unit)-(repr-)?id(\\d{1,9})");

    /** Where CorefUD 0.1 and some converters put their coreference. */
    private static final Pattern OTHER_KEY = Pattern.compile("(?i)(?:^|\\|)(\\w{0,20}(coref|cluster)\\w{0,20})=");

    private final Source source;
    private final BracketMatcher<String> brackets;
    private final Set<String> represented = new HashSet<>();

    StanzaChains(Source source) {
        this.source = source;
        this.brackets = new BracketMatcher<>(source);
    }

    /** Reads a word's marks, and returns the rest of its column. */
    String take(String misc, int position, int line) {
        String value = MiscColumn.all(misc, KEY, ",");
        String rest = MiscColumn.without(misc, KEY);
        if (rest.contains("oref") || rest.contains("luster")) {
            Matcher other = OTHER_KEY.matcher(rest);
            if (other.find()) {
                source.warnOnce(
                        line, other.group(1) + " in MISC is not read as coreference; only Entity and " + KEY + " are");
            }
        }
        if (value.isEmpty()) {
            return rest;
        }
        // In order of name, "end" comes before "start": one mention may end on the word where the next begins.
        for (String mark : Stream.of(value.split(",", -1)).sorted().toList()) {
            Matcher parts = MARK.matcher(mark);
            if (!parts.matches()) {
                throw source.error(line, "cannot read " + Excerpt.of(mark) + " in " + KEY);
            }
            follow(parts.group(1), parts.group(2) != null, parts.group(3), position, line);
        }
        return rest;
    }

    private void follow(String place, boolean representative, String id, int position, int line) {
        if (place.equals("start") || place.equals("unit")) {
            if (representative && !represented.add(id)) {
                throw source.error(
                        line,
                        "entity " + id + " of " + KEY
                                + " has a second representative mention; if documents were joined, put '# newdoc' before each");
            }
            brackets.chain(id);
            brackets.open(id, position, line, id);
        }
        if (place.equals("end") || place.equals("unit")) {
            BracketMatcher.Open<String> open = brackets.close(id, line);
            brackets.chain(id)
                    .add(new Markable(
                            Span.of(open.position(), position + 1), Markable.NO_HEAD, "", Map.of(), open.line()));
        }
    }

    /** The document's chains: those of {@code Entity} if there are any, and else these. */
    List<Chain> finish(List<Chain> entities, int line) {
        List<Chain> chains = brackets.finish();
        if (!entities.isEmpty() && !chains.isEmpty()) {
            source.warnOnce(line, "read Entity, and dropped " + KEY);
        }
        return entities.isEmpty() ? chains : entities;
    }
}
