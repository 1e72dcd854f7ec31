/**
 * Chooses the earlier mentions that a mention is compared with, and forbids impossible links. Start at {@link
 * org.arpent.resolution.candidate.Candidates}.
 */
@NullMarked
package org.arpent.resolution.candidate;

import org.jspecify.annotations.NullMarked;
