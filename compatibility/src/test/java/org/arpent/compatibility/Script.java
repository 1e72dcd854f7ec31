package org.arpent.compatibility;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Turn;
import org.arpent.document.Word;

/** Reads texts like {@code Ana: [I]p1 saw [[my]p1 dog]a2.} A line may name its speaker, and a letter gives a type. */
final class Script {
    private static final Pattern SPEAKER = Pattern.compile("(\\w+): ");
    private static final Pattern PIECE = Pattern.compile("\\[|](\\w\\d+)|[^\\[\\]]+");
    private static final Map<Character, String> TYPES = Map.of(
            'p',
            "person",
            'l',
            "place",
            'g',
            "organization",
            'o',
            "object",
            'a',
            "animal",
            't',
            "time",
            'e',
            "event",
            'x',
            "abstract");

    private record Mark(String entity, int start, int end) {}

    private final StringBuilder text = new StringBuilder();
    private final List<Turn> turns = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();

    Script(String source) {
        source.lines().forEach(this::read);
    }

    private void read(String line) {
        Matcher speaker = SPEAKER.matcher(line);
        boolean spoken = speaker.lookingAt();
        int start = text.length();
        Deque<Integer> open = new ArrayDeque<>();
        for (MatchResult piece : PIECE.matcher(spoken ? line.substring(speaker.end()) : line)
                .results()
                .toList()) {
            if (piece.group().equals("[")) {
                open.push(text.length());
            } else if (piece.group(1) != null) {
                marks.add(new Mark(piece.group(1), open.pop(), text.length()));
            } else {
                text.append(piece.group());
            }
        }
        if (text.length() > start) {
            turns.add(new Turn(spoken ? speaker.group(1) : "", start, text.length()));
        }
        text.append('\n');
    }

    /** With its marked mentions, and the syntax that the bundled model gives it. */
    Annotated annotated() {
        Document parsed = Resolver.bundled("en")
                .resolve(new Document("script", text.toString(), "", turns, List.of()))
                .document();
        List<Word> words = parsed.words();
        Map<String, List<Markable>> chains = new LinkedHashMap<>();
        for (Mark mark : marks) {
            Span span = Span.ofPositions(IntStream.range(0, words.size())
                    .filter(i -> words.get(i).start() < mark.end && words.get(i).end() > mark.start));
            chains.computeIfAbsent(mark.entity, entity -> new ArrayList<>())
                    .add(Markable.of(span, Markable.NO_HEAD, TYPES.get(mark.entity.charAt(0))));
        }
        return new Annotated(
                parsed,
                chains.entrySet().stream()
                        .map(chain -> new Chain(chain.getKey(), chain.getValue()))
                        .toList());
    }
}
