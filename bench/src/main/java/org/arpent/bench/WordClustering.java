package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.encoder.Subwords;
import org.arpent.language.WordClusters;

/** Makes a model's {@link WordClusters}. The encoder reads each word alone, and the vectors are then clustered. */
record WordClustering(Encoder encoder, RecipeCache cache, int mostWords) {
    private static final int DIMENSIONS = 160;
    private static final int WORDS_PER_BROAD_CLUSTER = 250;
    private static final int WORDS_PER_FINE_CLUSTER = 25;
    // A tokeniser spells a word otherwise at the start of a text, so each is cut as if it followed another.
    private static final String BEFORE = "a ";

    /** The words in Latin letters that are one subword to the encoder, so that it met them often. */
    List<String> wholeWords() {
        return encoder.vocabulary().stream()
                .map(String::strip)
                .filter(word -> word.matches("[A-Za-zÀ-ÖØ-öø-ÿŒœ]{2,}"))
                .distinct()
                .filter(word -> subwords(word).length == 1)
                .limit(mostWords)
                .toList();
    }

    /** The clusters of these words. One with a capital counts as a name. */
    WordClusters of(List<String> words) throws IOException {
        List<String> kept = RecipeSteps.sample(words, mostWords);
        Path file = cache.file(
                "clusters",
                List.of(encoder.id(), encoder.layers(), kept),
                target -> Files.write(target, WordClusters.of(entries(kept)).toBytes()));
        return WordClusters.read(Files.readAllBytes(file));
    }

    private List<WordClusters.Entry> entries(List<String> words) {
        List<String> names = words.stream().filter(WordClustering::isName).toList();
        List<String> common = words.stream().filter(word -> !isName(word)).toList();
        List<float[]> vectors = VectorSpace.reduce(
                Stream.concat(vectors(common).stream(), vectors(names).stream()).toList(), DIMENSIONS);
        List<WordClusters.Entry> entries = new ArrayList<>();
        for (List<String> part : List.of(common, names)) {
            int first = entries.size();
            List<float[]> own = vectors.subList(first, first + part.size());
            int[] broad = VectorSpace.cluster(own, 1 + part.size() / WORDS_PER_BROAD_CLUSTER);
            int[] fine = VectorSpace.cluster(own, 1 + part.size() / WORDS_PER_FINE_CLUSTER);
            for (int i = 0; i < part.size(); i++) {
                int name = isName(part.get(i)) ? 1 : 0;
                entries.add(new WordClusters.Entry(
                        part.get(i), name == 1, 2 * broad[i] + name, 2 * fine[i] + name, signs(own.get(i))));
            }
        }
        return entries;
    }

    static boolean isName(String word) {
        return Character.isUpperCase(word.charAt(0));
    }

    /** Words of one subword and words of several are standardised apart, or they would never share a cluster. */
    private List<float[]> vectors(List<String> words) {
        List<int[]> ids = words.stream().map(this::subwords).toList();
        List<float[]> vectors = ids.parallelStream().map(this::vector).toList();
        for (boolean whole : new boolean[] {true, false}) {
            List<float[]> alike = IntStream.range(0, words.size())
                    .filter(i -> (ids.get(i).length == 1) == whole)
                    .mapToObj(vectors::get)
                    .toList();
            if (!alike.isEmpty()) {
                VectorSpace.standardise(alike);
            }
        }
        return vectors;
    }

    private int[] subwords(String word) {
        Subwords split = encoder.split(BEFORE + word);
        return IntStream.range(0, split.ids().length)
                .filter(i -> split.ends()[i] >= BEFORE.length())
                .map(i -> split.ids()[i])
                .toArray();
    }

    /** The mean of the subwords over the upper half of the encoder's layers. */
    private float[] vector(int[] ids) {
        float[] mean = new float[encoder.width()];
        encoder.run(ids, (layer, vectors, attention) -> {
            for (int at = 0; layer >= encoder.layers() / 2 && at < ids.length * mean.length; at++) {
                mean[at % mean.length] += vectors.get(mean.length + at) / ids.length;
            }
        });
        return mean;
    }

    private static long signs(float[] vector) {
        long signs = 0;
        for (int k = 0; k < Long.SIZE; k++) {
            signs |= vector[k] > 0 ? 1L << k : 0;
        }
        return signs;
    }
}
