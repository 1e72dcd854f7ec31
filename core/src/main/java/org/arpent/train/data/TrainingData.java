package org.arpent.train.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.model.Card;
import org.arpent.support.binary.Digests;

/**
 * The documents of one training.
 *
 * @param corpus fully annotated; the model follows its scheme
 * @param partial documents that mark only some mentions, perhaps in another scheme. They teach links alone
 * @param treebank more syntax to learn from, and entity types if the corpus has none
 * @param dev held out, to tune, calibrate and score the model
 * @param taught documents that a better model has labelled fully, in the corpus's scheme. They teach all but syntax
 */
public record TrainingData(
        List<Annotated> corpus,
        List<Annotated> partial,
        List<Annotated> treebank,
        List<Annotated> dev,
        List<Annotated> taught) {
    // A corpus without singletons still has a few by accident.
    private static final double SINGLETON_SHARE = 0.1;

    public TrainingData {
        corpus = List.copyOf(corpus);
        partial = List.copyOf(partial);
        treebank = List.copyOf(treebank);
        dev = List.copyOf(dev);
        taught = List.copyOf(taught);
    }

    /** With no model-labelled documents. */
    public TrainingData(
            List<Annotated> corpus, List<Annotated> partial, List<Annotated> treebank, List<Annotated> dev) {
        this(corpus, partial, treebank, dev, List.of());
    }

    /** Whether the corpus marks entities of one mention. */
    public boolean marksSingletons() {
        List<Chain> chains =
                corpus.stream().flatMap(document -> document.chains().stream()).toList();
        return chains.stream().filter(chain -> chain.mentions().size() == 1).count() > SINGLETON_SHARE * chains.size();
    }

    public List<Card.Data> summary() {
        List<Card.Data> data = new ArrayList<>(List.of(
                summary("train", corpus),
                summary("partial", partial),
                summary("model-labelled", taught),
                summary("treebank", treebank),
                summary("dev", dev)));
        data.removeIf(part -> part.documents() == 0);
        return data;
    }

    private static Card.Data summary(String role, List<Annotated> documents) {
        MessageDigest digest = Digests.of("SHA-256");
        long words = 0;
        for (Annotated annotated : documents) {
            StringBuilder content = new StringBuilder();
            for (Sentence sentence : annotated.document().sentences()) {
                for (Word word : sentence.words()) {
                    words += word.empty() ? 0 : 1;
                    content.append(
                            String.join("\t", word.form(), word.lemma(), word.upos(), word.feats(), word.deprel()));
                    content.append('\t').append(word.head()).append('\n');
                }
                content.append(sentence.speaker()).append('\n');
            }
            for (Chain chain : annotated.chains()) {
                chain.mentions()
                        .forEach(mention -> mention.span()
                                .parts()
                                .forEach(part -> content.append(part.start())
                                        .append('-')
                                        .append(part.end())
                                        .append(mention.type())
                                        .append(' ')));
                content.append('\n');
            }
            digest.update(content.toString().getBytes(UTF_8));
        }
        return new Card.Data(role, documents.size(), words, HexFormat.of().formatHex(digest.digest()));
    }
}
