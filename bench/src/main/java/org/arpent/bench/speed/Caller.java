package org.arpent.bench.speed;

import java.io.IOException;

/** One of the interfaces through which users reach Arpent. */
interface Caller {
    String name();

    boolean offers(TimedJob job);

    /** Does the job once on all of the input, and takes in all of its result. Any failure is thrown. */
    void run(TimedJob job, TimedInput input) throws IOException;
}
