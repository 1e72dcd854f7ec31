package org.arpent.compatibility;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Quotation;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.feature.MentionInContext;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.link.ScoredLinks;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * All that a model file makes of a text, as lines. A small model gives many features no weight, so beside its links
 * stands a digest of what each template answered. These also tell which one has changed.
 */
final class Answers {
    /** How many values were not 0, and a hash of them all in order. */
    private record Digest(int count, long hash) {
        Digest then(Digest next) {
            return new Digest(count + next.count, 1_000_003 * hash + next.hash);
        }
    }

    private final Map<String, Digest> digests = new LinkedHashMap<>();

    private Answers() {}

    /** The digests, stage by stage, then a line for each mention, entity and quotation: of the raw text, and with syntax and mentions given. */
    static List<String> of(Path file, Annotated text) {
        Resolver resolver = Resolver.load(file).withSingletons(true);
        Resolution raw = resolver.resolve(text.document().text());
        Resolution given = resolver.resolve(text.document(), text.spans());
        Model model = ModelFile.read(file);
        Answers answers = new Answers();
        answers.syntax(raw.document());
        AnalysedText parsed = model.analyse(given.document());
        answers.features(model, model.detector().detect(parsed));
        answers.features(model, model.detector().describe(parsed, text.spans()));
        List<String> lines = new ArrayList<>();
        answers.digests.forEach(
                (name, digest) -> lines.add(String.format(Locale.ROOT, "%s\t%d\t%x", name, digest.count, digest.hash)));
        for (Resolution resolution : List.of(raw, given)) {
            resolution
                    .entities()
                    .forEach(entity -> entity.mentions().forEach(mention -> lines.add(line(entity, mention))));
            resolution.entities().forEach(entity -> lines.add(line(entity)));
            resolution.quotations().forEach(quotation -> lines.add(line(quotation)));
        }
        return lines;
    }

    private static String line(Entity entity, Mention mention) {
        return String.format(
                Locale.ROOT,
                "entity %d\t%d\t%s\t%d\t%.4f",
                entity.id(),
                mention.start(),
                mention.text(),
                mention.antecedent().orElse(-1),
                mention.confidence());
    }

    private static String line(Entity entity) {
        return String.format(
                Locale.ROOT,
                "name %d\t%s\t%s\t%s\t%s\t%s",
                entity.id(),
                entity.name(),
                entity.type(),
                entity.gender(),
                entity.aliases(),
                entity.members());
    }

    private static String line(Quotation quotation) {
        return String.format(
                Locale.ROOT,
                "quotation\t%d\t%d\t%d\t%.4f",
                quotation.start(),
                quotation.end(),
                quotation.speaker().orElse(-1),
                quotation.confidence());
    }

    private void note(String name, int value) {
        digests.merge(name, new Digest(value == 0 ? 0 : 1, value), Digest::then);
    }

    private void syntax(Document document) {
        document.sentences()
                .forEach(sentence -> note("sentences", sentence.words().size()));
        document.words().forEach(word -> {
            note("words", word.form().hashCode());
            note("tags", List.of(word.upos(), word.feats(), word.lemma()).hashCode());
            note("trees", List.of(word.head(), word.deprel()).hashCode());
        });
    }

    private void features(Model model, CandidateMentions mentions) {
        List<CandidateScores> all =
                ScoredLinks.link(model.links(), mentions, false).links();
        EntitiesSoFar entities = new EntitiesSoFar(mentions);
        Pair pair = new Pair(mentions, entities);
        for (int right = 0; right < all.size(); right++) {
            MentionInContext mention = new MentionInContext(mentions, right);
            model.links()
                    .features()
                    .ofMention()
                    .forEach(template -> note("mention: " + template.name(), template.feature(mention, 0)));
            CandidateScores links = all.get(right);
            pair.start(right);
            for (int left : links.candidates()) {
                note("candidates", right - left);
                pair.next(left);
                model.links()
                        .features()
                        .ofPair()
                        .forEach(template -> note("pair: " + template.name(), template.feature(pair, 0)));
                Indicators.ALL.forEach(indicator -> note(
                        "indicator: " + indicator.name(),
                        indicator.valueOf(pair).hashCode()));
            }
            entities.add(right, links.best() < 0 ? -1 : links.candidates()[links.best()]);
        }
    }
}
