/**
 * Finds the prose in a text that has markup, such as Markdown, HTML or subtitles, and maps it back to its source. Start
 * at {@link org.arpent.format.prose.Prose}. {@link org.arpent.format.prose.Markup} names the reader of each kind of text.
 */
@NullMarked
package org.arpent.format.prose;

import org.jspecify.annotations.NullMarked;
