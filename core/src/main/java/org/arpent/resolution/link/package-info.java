/**
 * Scores the links from each mention to its candidates, and records what was decided. Start at {@link
 * org.arpent.resolution.link.ScoredLinks}; a new way to score implements {@link org.arpent.resolution.link.LinkModel}.
 */
@NullMarked
package org.arpent.resolution.link;

import org.jspecify.annotations.NullMarked;
