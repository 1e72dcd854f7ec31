/**
 * Finds mentions: their heads, then their boundaries, then their entity types. Start at {@link
 * org.arpent.mention.detect.MentionDetector}.
 */
@NullMarked
package org.arpent.mention.detect;

import org.jspecify.annotations.NullMarked;
