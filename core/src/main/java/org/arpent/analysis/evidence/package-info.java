/**
 * What an encoder says of words and mentions, in the compact form that the networks read. Start at {@link
 * org.arpent.analysis.evidence.MentionEvidence}.
 */
@NullMarked
package org.arpent.analysis.evidence;

import org.jspecify.annotations.NullMarked;
