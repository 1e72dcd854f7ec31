/**
 * The arc-eager dependency parser, with its beam search and its training. Start at {@link
 * org.arpent.syntax.parse.Parser}.
 */
@NullMarked
package org.arpent.syntax.parse;

import org.jspecify.annotations.NullMarked;
