package org.arpent.cast;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.arpent.Quotation;
import org.arpent.Resolution;
import org.arpent.cast.CastMember.Spoken;
import org.arpent.document.Chapter;
import org.arpent.document.Turn;
import org.arpent.format.prose.Prose;

/** Makes the table of all that is said in a document. */
final class Speeches {
    private final Prose prose;
    private final Lines lines;
    private final NavigableMap<Integer, String> chapterAt = new TreeMap<>(Map.of(0, ""));
    private final Map<Spoken, CastMember> characterOf = new HashMap<>();

    Speeches(Prose prose, Lines lines, List<Chapter> chapters, List<CastMember> characters) {
        this.prose = prose;
        this.lines = lines;
        chapters.forEach(chapter -> chapterAt.put(chapter.start(), chapter.name()));
        characters.forEach(who -> who.speeches().forEach(spoken -> characterOf.put(spoken, who)));
    }

    /** In the order of the text. */
    List<Speech> of(Resolution resolution) {
        Map<Integer, String> names = new HashMap<>();
        resolution.entities().forEach(entity -> names.put(entity.id(), entity.name()));
        List<Speech> speeches = new ArrayList<>();
        for (Turn turn : resolution.document().dialogue()) {
            if (!turn.speaker().isBlank()) {
                speeches.add(speech(turn.start(), turn.end(), turn.speaker(), 1));
            }
        }
        for (Quotation said : resolution.quotations()) {
            String speaker = names.getOrDefault(said.speaker().orElse(0), "");
            speeches.add(speech(said.start(), said.end(), speaker, speaker.isEmpty() ? 0 : said.confidence()));
        }
        speeches.sort(Comparator.comparingInt(Speech::start));
        return List.copyOf(speeches);
    }

    private Speech speech(int start, int end, String speaker, double confidence) {
        CastMember who = characterOf.get(new Spoken(start, end));
        return new Speech(
                start,
                end,
                lines.at(start),
                chapterAt.floorEntry(start).getValue(),
                who == null ? Casting.oneLine(speaker) : who.name(),
                who == null ? OptionalInt.empty() : OptionalInt.of(who.id()),
                confidence,
                Casting.oneLine(prose.plain(start, end)));
    }
}
