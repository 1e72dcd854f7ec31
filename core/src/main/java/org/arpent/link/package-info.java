/**
 * Scores the links from each mention to its candidates, and records what was decided. Start at {@link
 * org.arpent.link.ScoredLinks}; a new way to score implements {@link org.arpent.link.LinkModel}.
 */
@NullMarked
package org.arpent.link;

import org.jspecify.annotations.NullMarked;
