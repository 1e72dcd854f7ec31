package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.format.prose.Prose;
import org.arpent.learn.Choice;
import org.arpent.learn.ChoiceLearner;
import org.arpent.learn.Weights;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.name.PersonExample;

/**
 * Learns which names are people's, and writes {@code people.weights} for both languages, whose features are the same. It
 * reads the entity types of GUM's open texts, and the model-labelled names of thirteen whole novels.
 * Argument: DATA.
 */
public final class PeopleTraining {
    private static final Path LABELS = CheckoutFiles.path("models/people/labels.tsv");
    private static final float PENALTY = 2;

    private PeopleTraining() {}

    public static void main(String[] args) throws IOException {
        Weights weights = learn(
                new Corpora(Path.of(args[0])),
                Bundled.of("en").orElseThrow(),
                Bundled.of("fr").orElseThrow());
        for (String language : List.of("en", "fr")) {
            Files.write(
                    Path.of("core/src/main/resources/org/arpent/language", language, "people.weights"),
                    weights.toBytes());
        }
    }

    /** The files that {@link #learn} reads. */
    static List<Object> inputs(Corpora corpora) throws IOException {
        return List.of(
                LABELS,
                corpora.paths("en-gum/train"),
                corpora.paths(labels().keySet().toArray(String[]::new)));
    }

    /** Of the two models it uses the syntax and the mention detector, which do not depend on these weights. */
    static Weights learn(Corpora corpora, Model english, Model french) throws IOException {
        List<Choice> choices = new ArrayList<>();
        corpora.allOpenGum("train").forEach(key -> addAnnotated(key, english, choices));

        labels().forEach((file, people) -> {
            Document novel = Prose.of(corpora.read(file).get(0).document()).withoutMarkup();
            for (PersonExample name : PersonExample.of(mentions(novel, file.startsWith("fr") ? french : english))) {
                if (people.containsKey(name.spelling())) {
                    choices.add(name.labelled(people.get(name.spelling())));
                }
            }
        });
        System.out.println(choices.size() + " names");
        return ChoiceLearner.fit(choices, PENALTY).toWeights(0.02f);
    }

    /** For each file, whether each of its labelled names is a person's. */
    private static Map<String, Map<String, Boolean>> labels() throws IOException {
        Map<String, Map<String, Boolean>> labels = new LinkedHashMap<>();
        for (String line : Files.readAllLines(LABELS)) {
            String[] cells = line.split("\t");
            for (String name : line.startsWith("#") ? new String[0] : cells[2].split("\\|")) {
                labels.computeIfAbsent(cells[0], file -> new HashMap<>()).put(name, cells[1].equals("person"));
            }
        }
        return labels;
    }

    private static CandidateMentions mentions(Document document, Model model) {
        return model.detector().detect(model.analyse(model.parse(document.withoutSyntax(), warning -> {})));
    }

    private static void addAnnotated(Annotated key, Model model, List<Choice> choices) {
        CandidateMentions mentions = mentions(key.document(), model);
        List<Markable> marked = key.chains().stream()
                .flatMap(chain -> chain.mentions().stream())
                .toList();
        for (PersonExample name : PersonExample.of(mentions)) {
            long people = name.uses().stream()
                    .filter(use -> namesPerson(use, marked, mentions.parse()))
                    .count();
            choices.add(name.labelled(2 * people > name.uses().size()));
        }
    }

    /** Whether the smallest mention around some words is one person, whom they name. */
    private static boolean namesPerson(Span use, List<Markable> marked, Parse parse) {
        return marked.stream()
                .filter(mention -> mention.span().contains(use.end() - 1))
                .min(Comparator.comparingInt(mention -> mention.span().size()))
                .filter(mention -> EntityType.ofLabel(mention.type()) == EntityType.PERSON)
                .filter(mention -> mention.span().end() == use.end() || use.contains(parse.headOf(mention.span())))
                .filter(mention -> !parse.feature(use.end() - 1, "Number").equals("Plur"))
                .isPresent();
    }
}
