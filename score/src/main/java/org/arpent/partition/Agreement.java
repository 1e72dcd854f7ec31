package org.arpent.partition;

/** How many things of some kind the key has, how many the response has, and how many both have. */
public record Agreement(long key, long response, long both) {
    /** Adds {@code count} things, each of which is on the sides named. */
    Agreement plus(long count, boolean inKey, boolean inResponse) {
        return new Agreement(
                key + (inKey ? count : 0),
                response + (inResponse ? count : 0),
                both + (inKey && inResponse ? count : 0));
    }
}
