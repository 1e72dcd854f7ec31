/**
 * Reads prose that has no annotation. Start at {@link org.arpent.format.text.PlainTextReader}. A reader of prose with
 * markup belongs in a sibling package, {@code markup}, so that no later stage needs to know of markup.
 */
@NullMarked
package org.arpent.format.text;

import org.jspecify.annotations.NullMarked;
