/**
 * Coreference resolution: finding which words of a text refer to the same thing. Start at {@link org.arpent.Resolver},
 * which turns a text into a {@link org.arpent.Resolution}: a list of {@linkplain org.arpent.Entity entities}, each with
 * its {@linkplain org.arpent.Mention mentions}. {@link org.arpent.Trainer} learns a resolver from your own corpus.
 *
 * <pre>{@code
 * Resolution result = Resolver.bundled("en").resolve("Lea waved. She left.");
 * result.entities().get(0).mentions().get(1).text();    // "She"
 * }</pre>
 *
 * <p>{@code org.arpent.format} reads and writes files, {@code org.arpent.rewrite} replaces pronouns by names, and {@code
 * org.arpent.evaluate} scores results. To learn how the resolver works, read {@code Resolver.run}, which calls each
 * stage in turn.
 */
@NullMarked
package org.arpent;

import org.jspecify.annotations.NullMarked;
