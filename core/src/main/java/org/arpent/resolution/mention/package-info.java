/**
 * The spans that may be mentions, each with what can be told of it alone: its kind, type, gender, number and wording.
 * Start at {@link org.arpent.resolution.mention.CandidateMentions}.
 */
@NullMarked
package org.arpent.resolution.mention;

import org.jspecify.annotations.NullMarked;
