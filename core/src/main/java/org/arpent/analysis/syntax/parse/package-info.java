/**
 * The arc-eager dependency parser, with its beam search and its training. Start at {@link
 * org.arpent.analysis.syntax.parse.Parser}.
 */
@NullMarked
package org.arpent.analysis.syntax.parse;

import org.jspecify.annotations.NullMarked;
