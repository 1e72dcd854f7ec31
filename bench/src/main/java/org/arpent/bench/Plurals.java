package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;

/**
 * How often the members of plurals with separate antecedents are right, in GUM and in LitBank. They are right only if
 * they are exactly the key's. Arguments: MODEL DATA SPLIT.
 */
public final class Plurals {
    /** LitBank marks no members, so these are model-labelled. */
    private static final Path LITBANK_MEMBERS = CheckoutFiles.path("bench/litbank-members.tsv");

    private Plurals() {}

    public static void main(String[] args) throws IOException {
        Resolver resolver = Resolver.named(args[0]).withSingletons(true);
        Corpora corpora = new Corpora(Path.of(args[1]));
        score("GUM", resolver, corpora.read("en-gum/" + args[2]));
        score("LitBank", resolver, withMembers(corpora.read("en-litbank/" + args[2])));
    }

    private static void score(String corpus, Resolver resolver, List<Annotated> keys) {
        List<Boolean> verdicts = new ArrayList<>();
        for (Annotated key : keys) {
            Resolution result = resolver.resolve(key.document().withoutSyntax());
            for (Entity plural : result.entities()) {
                Mention first = plural.mentions().get(0);
                List<Mention> members = plural.members().stream()
                        .flatMap(id -> result.entities().get(id - 1).mentions().stream()
                                .filter(mention -> mention.head() < first.span().start())
                                .max(Comparator.comparingInt(Mention::head))
                                .stream())
                        .toList();
                boolean coordination = plural.members().stream()
                        .flatMap(id -> result.entities().get(id - 1).mentions().stream())
                        .anyMatch(mention -> first.span().contains(mention.head()));
                if (!members.isEmpty() && !coordination) {
                    verdicts.add(areMembers(key, first, members));
                }
            }
        }
        System.out.printf(
                "%s: %d right of %d proposed; the key lists %d%n",
                corpus,
                verdicts.stream().filter(right -> right).count(),
                verdicts.size(),
                keys.stream().mapToInt(key -> key.members().size()).sum());
    }

    private static boolean areMembers(Annotated key, Mention plural, List<Mention> members) {
        Set<String> proposed =
                members.stream().map(member -> chainOf(key, member).orElse("")).collect(Collectors.toSet());
        return chainOf(key, plural)
                .map(id -> Set.copyOf(key.members().getOrDefault(id, List.of())))
                .equals(Optional.of(proposed));
    }

    /** The chain of the shortest gold mention that holds the head. */
    private static Optional<String> chainOf(Annotated key, Mention mention) {
        Map<Markable, String> holders = new HashMap<>();
        for (Chain chain : key.chains()) {
            chain.mentions().stream()
                    .filter(gold -> gold.span().contains(mention.head()))
                    .forEach(gold -> holders.put(gold, chain.id()));
        }
        return holders.keySet().stream()
                .min(Comparator.comparingInt(
                        gold -> gold.span().end() - gold.span().start()))
                .map(holders::get);
    }

    private static List<Annotated> withMembers(List<Annotated> litBank) throws IOException {
        Map<String, Map<String, List<String>>> members = new HashMap<>();
        for (String line : Files.readAllLines(LITBANK_MEMBERS)) {
            if (!line.startsWith("#")) {
                String[] cells = line.split("\t", -1);
                members.computeIfAbsent(cells[0], any -> new HashMap<>()).put(cells[1], List.of(cells[2].split(" ")));
            }
        }
        return litBank.stream()
                .map(key -> key.withMembers(members.getOrDefault(key.document().id(), Map.of())))
                .toList();
    }
}
