package org.arpent.bench.speed;

import java.util.Locale;

/** What users ask for, each under its command's name. */
enum TimedJob {
    RESOLVE,
    REWRITE,
    CHUNK,
    CAST,
    ENTITIES,
    SCORE,
    AGREE,
    CONVERT,
    TRAIN;

    String command() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether it reads raw text with a model. The others read annotated files. */
    boolean resolves() {
        return compareTo(ENTITIES) <= 0;
    }
}
