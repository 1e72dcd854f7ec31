package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;

/** Reads short texts with marked plurals, one to a line: {@code [Ann]1 met [Bob]2. [They]1+2 talked.} */
final class EverydayPlurals {
    private static final Pattern BRACKET = Pattern.compile("\\[|](\\d(?:\\+\\d)*)");

    private EverydayPlurals() {}

    static List<Annotated> read(Path file, Annotator annotator) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> annotated(line, annotator))
                .toList();
    }

    private static Annotated annotated(String line, Annotator annotator) {
        Document document =
                annotator.annotate(Document.of("everyday", BRACKET.matcher(line).replaceAll("")), warning -> {});
        List<Word> words = document.words();
        Map<String, List<Markable>> chains = new LinkedHashMap<>();
        Map<String, List<String>> members = new HashMap<>();
        Deque<Integer> open = new ArrayDeque<>();
        int removed = 0;
        for (Matcher bracket = BRACKET.matcher(line);
                bracket.find();
                removed += bracket.group().length()) {
            int offset = bracket.start() - removed;
            String id = bracket.group(1);
            if (id == null) {
                open.push(offset);
            } else {
                int start = open.pop();
                Span span = Span.ofPositions(IntStream.range(0, words.size())
                        .filter(word ->
                                start < words.get(word).end() && words.get(word).start() < offset));
                chains.computeIfAbsent(id, any -> new ArrayList<>()).add(Markable.of(span));
                members.put(id, List.of(id.split("\\+")));
            }
        }
        List<Chain> all = chains.entrySet().stream()
                .map(chain -> new Chain(chain.getKey(), chain.getValue()))
                .toList();
        return new Annotated(document, all).withMembers(members);
    }
}
