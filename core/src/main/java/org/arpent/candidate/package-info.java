/**
 * Chooses the earlier mentions that a mention is compared with, and forbids impossible links. Start at {@link
 * org.arpent.candidate.Candidates}.
 */
@NullMarked
package org.arpent.candidate;

import org.jspecify.annotations.NullMarked;
