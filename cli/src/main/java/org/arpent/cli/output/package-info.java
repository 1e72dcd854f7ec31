/**
 * How results, progress and failures reach the user: the two standard streams, and files that are written whole or not
 * at all. Start at {@link org.arpent.cli.output.Terminal}; {@link org.arpent.cli.output.Failures} gives the exit status.
 */
@NullMarked
package org.arpent.cli.output;

import org.jspecify.annotations.NullMarked;
