package org.arpent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.document.Document;
import org.arpent.document.Turn;

/**
 * Measures any resolver on the short texts of {@code probes.txt}, which describes its own notation. It uses only the
 * exported API. A probe passes when all its marks are right.
 */
public final class Probes {
    private static final Pattern NOTATION =
            Pattern.compile("\\[(?<words>[^]]+)](?<entity>\\d)(?::(?<type>[a-z]+))?| ?@(?<speaker>\\S+) ");
    private static final Map<String, String> FILLER = Map.of(
            "en", "The wind rose in the night. Rain filled the ditches. Carts went by. The harvest was late. ",
            "fr", "Le vent se leva. La pluie remplit les fossés. Des charrettes passaient. La moisson tardait. ");

    private Probes() {}

    /** How many probes passed, out of how many. */
    public record Rate(int passed, int total) {
        public Rate plus(Rate other) {
            return new Rate(passed + other.passed, total + other.total);
        }

        public double share() {
            return (double) passed / total;
        }

        @Override
        public String toString() {
            return passed + "/" + total;
        }
    }

    /** Words of a probe, by their offsets. Entity 0 is linked to nothing, and an empty type is not checked. */
    record Mark(int start, int end, int entity, String type) {}

    record Probe(Document document, List<Mark> marks) {
        static Probe parse(String line) {
            StringBuilder text = new StringBuilder();
            List<Mark> marks = new ArrayList<>();
            List<Turn> turns = new ArrayList<>();
            Matcher found = NOTATION.matcher(line);
            while (found.find()) {
                found.appendReplacement(text, "");
                if (found.group("speaker") != null) {
                    endTurn(turns, text);
                    text.append(turns.isEmpty() ? "" : "\n");
                    turns.add(new Turn(found.group("speaker"), text.length(), text.length()));
                } else {
                    int start = text.length();
                    text.append(found.group("words"));
                    String type = found.group("type") == null ? "" : found.group("type");
                    marks.add(new Mark(start, text.length(), Integer.parseInt(found.group("entity")), type));
                }
            }
            endTurn(turns, found.appendTail(text));
            if (marks.isEmpty() || text.indexOf("[") >= 0 || text.indexOf("]") >= 0) {
                throw new IllegalArgumentException("a malformed probe: " + line);
            }
            return new Probe(new Document("probe", text.toString(), "", turns, List.of()), marks);
        }

        private static void endTurn(List<Turn> turns, StringBuilder text) {
            if (!turns.isEmpty()) {
                Turn last = turns.remove(turns.size() - 1);
                turns.add(new Turn(last.speaker(), last.start(), text.length()));
            }
        }

        boolean passes(Resolver resolver) {
            Resolution resolution = resolver.withSingletons(true).resolve(document);
            List<Optional<Entity>> found =
                    marks.stream().map(mark -> entityAt(mark, resolution)).toList();
            for (int i = 0; i < marks.size(); i++) {
                Mark mark = marks.get(i);
                Optional<Entity> entity = found.get(i);
                boolean linked = entity.isPresent() && entity.get().mentions().size() > 1;
                boolean typed = mark.type.isEmpty()
                        || mark.type.equals(entity.map(Entity::type).orElse(""));
                if (!typed || (mark.entity == 0 && linked)) {
                    return false;
                }
                for (int j = 0; j < i; j++) {
                    boolean expected = mark.entity != 0 && mark.entity == marks.get(j).entity;
                    if (expected != (linked && entity.equals(found.get(j)))) {
                        return false;
                    }
                }
            }
            return true;
        }
    }

    /** The entity of the shortest mention that covers the mark and has its head in it. So exact bounds do not count. */
    private static Optional<Entity> entityAt(Mark mark, Resolution resolution) {
        record Candidate(Entity entity, int length) {}
        List<Candidate> candidates = new ArrayList<>();
        var words = resolution.document().words();
        for (Entity entity : resolution.entities()) {
            for (Mention mention : entity.mentions()) {
                var head = words.get(mention.head());
                boolean covers = mention.start() <= mark.start && mark.end <= mention.end();
                if (covers && head.start() < mark.end && mark.start < head.end()) {
                    candidates.add(new Candidate(entity, mention.end() - mention.start()));
                }
            }
        }
        return candidates.stream()
                .min(Comparator.comparingInt(Candidate::length))
                .map(Candidate::entity);
    }

    /** The probes of a language, {@code en} or {@code fr}, by kind and in the order of the file. */
    static Map<String, List<Probe>> of(String language) {
        return read("probes.txt", language);
    }

    /** The resolver's rate on the English probes of {@code firms.txt}. They are too many of one kind to join the rest. */
    public static Rate firms(Resolver resolver) {
        return rate(resolver, read("firms.txt", "en").get("firm"));
    }

    private static Map<String, List<Probe>> read(String file, String language) {
        Map<String, List<Probe>> kinds = new LinkedHashMap<>();
        String[] header = {};
        for (String line : lines(file)) {
            if (line.startsWith("== ")) {
                header = line.split(" ");
            } else if (!line.isBlank() && !line.startsWith("#") && header[1].equals(language)) {
                kinds.computeIfAbsent(header[2], kind -> new ArrayList<>())
                        .add(Probe.parse(
                                line.replace("<filler> ", FILLER.get(language).repeat(50))));
            }
        }
        return kinds;
    }

    private static List<String> lines(String file) {
        try (InputStream in = Probes.class.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Rate rate(Resolver resolver, List<Probe> probes) {
        return new Rate(
                (int) probes.stream().filter(probe -> probe.passes(resolver)).count(), probes.size());
    }

    /** The resolver's rate on each kind of probe in a language, {@code en} or {@code fr}. */
    public static Map<String, Rate> rates(Resolver resolver, String language) {
        Map<String, Rate> rates = new LinkedHashMap<>();
        of(language).forEach((kind, probes) -> rates.put(kind, rate(resolver, probes)));
        return rates;
    }

    /** The rate over all kinds together. */
    public static Rate total(Map<String, Rate> rates) {
        return rates.values().stream().reduce(new Rate(0, 0), Rate::plus);
    }

    /** Prints the rates. Arguments: LANGUAGE, and a model's name or file unless the fast bundled one is meant. */
    public static void main(String[] args) {
        Resolver resolver = Resolver.named(args[args.length - 1]);
        Map<String, Rate> rates = rates(resolver, args[0]);
        rates.forEach((kind, rate) -> System.out.printf("%-18s %s%n", kind, rate));
        System.out.printf("%-18s %s%n", "all", total(rates));
        if (args[0].equals("en")) {
            System.out.printf("%-18s %s%n", "firms", firms(resolver));
        }
    }
}
