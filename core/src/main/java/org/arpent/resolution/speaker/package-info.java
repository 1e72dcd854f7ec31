/**
 * Finds who says each quotation, and gives the "I" and "you" inside it to the speaker and the hearer. Start at
 * {@link org.arpent.resolution.speaker.SpeakerStage}.
 */
@NullMarked
package org.arpent.resolution.speaker;

import org.jspecify.annotations.NullMarked;
