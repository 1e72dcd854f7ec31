package org.arpent.cli.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.arpent.cast.Cast;
import org.arpent.cast.CastMember;
import org.arpent.cast.Passage;

/**
 * A cast, with what a report says of its document.
 *
 * @param title the document's id, which no other document of the report has
 * @param length that of the document's text
 * @param passages the text, which only a page needs
 */
public record TitledCast(
        String title, String language, Cast cast, List<String> warnings, int length, List<Passage> passages) {
    /** The characters' names, by id. */
    Map<Integer, String> names() {
        return cast.characters().stream().collect(Collectors.toMap(CastMember::id, CastMember::name));
    }

    boolean narrates(CastMember who) {
        return cast.narrator().filter(narrator -> narrator.id() == who.id()).isPresent();
    }
}
