/** The {@code arpent} command: a class for each subcommand, and the options and streams that they share. */
@NullMarked
package org.arpent.cli;

import org.jspecify.annotations.NullMarked;
