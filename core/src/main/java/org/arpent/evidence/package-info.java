/**
 * What an encoder says of words and mentions, in the compact form that the networks read. Start at {@link
 * org.arpent.evidence.MentionEvidence}.
 */
@NullMarked
package org.arpent.evidence;

import org.jspecify.annotations.NullMarked;
