/**
 * Finds mentions: their heads, then their boundaries, then their entity types. Start at {@link
 * org.arpent.resolution.mention.detect.MentionDetector}.
 */
@NullMarked
package org.arpent.resolution.mention.detect;

import org.jspecify.annotations.NullMarked;
