package org.arpent.partition;

/**
 * How many items of some kind, such as mentions or links, the key and the response have.
 *
 * @param key the number in the key
 * @param response the number in the response
 * @param both the number in both
 */
public record Agreement(long key, long response, long both) {
    /** Adds {@code count} things, each of which is on the sides named. */
    Agreement plus(long count, boolean inKey, boolean inResponse) {
        return new Agreement(
                key + (inKey ? count : 0),
                response + (inResponse ? count : 0),
                both + (inKey && inResponse ? count : 0));
    }
}
