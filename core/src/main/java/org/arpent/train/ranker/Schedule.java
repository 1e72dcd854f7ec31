package org.arpent.train.ranker;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.train.data.LabelledCandidates;

/**
 * Which documents the ranker reads in each pass.
 *
 * @param documents the versions of each annotated document; a pass reads one of them, each in turn
 * @param taught model-labelled documents. Where they far outnumber the others, a pass reads only some
 * @param ownSchemeLast whether the last pass reads the corpus alone, so that its scheme has the last word
 */
record Schedule(
        List<List<LabelledCandidates>> documents, List<LabelledCandidates> taught, int passes, boolean ownSchemeLast) {
    // A pass reads about so many model-labelled words for each word of the corpus, or all if there are fewer.
    private static final int TAUGHT_SHARE = 4;

    static long words(Stream<LabelledCandidates> documents) {
        return documents
                .mapToLong(labelled -> labelled.mentions().parse().size())
                .sum();
    }

    /** The main version of each document. */
    Stream<LabelledCandidates> mainVersions() {
        return Stream.concat(documents.stream().map(versions -> versions.get(0)), taught.stream());
    }

    int mentions() {
        return mainVersions().mapToInt(labelled -> labelled.mentions().size()).sum();
    }

    /** Every how many passes a model-labelled document is read. A partial one then comes as seldom. */
    int period() {
        long own = words(documents.stream()
                .map(versions -> versions.get(0))
                .filter(labelled -> !labelled.document().partial()));
        return (int) Math.max(
                1, Math.min(passes / 2, Math.round(words(taught.stream()) / (double) (TAUGHT_SHARE * own))));
    }

    List<LabelledCandidates> pass(int pass, long seed) {
        boolean last = ownSchemeLast && pass == passes - 1;
        int period = period();
        List<LabelledCandidates> chosen = new ArrayList<>();
        for (int i = 0; i < documents.size(); i++) {
            List<LabelledCandidates> versions = documents.get(i);
            LabelledCandidates version = versions.get(Math.floorMod(pass + i + seed, versions.size()));
            if (!version.document().partial() || (!last && (pass + i) % period == 0)) {
                chosen.add(version);
            }
        }
        for (int i = pass % period; !last && i < taught.size(); i += period) {
            chosen.add(taught.get(i));
        }
        return chosen;
    }

    /** How many documents all the passes read. */
    long readings() {
        long readings = 0;
        for (int pass = 0; pass < passes; pass++) {
            readings += pass(pass, 0).size();
        }
        return readings;
    }
}
