/**
 * One class for each command. Start at {@link org.arpent.cli.command.ArpentCommand}, which lists them; {@code
 * ExplainCommand} is the shortest example.
 *
 * <p>A command or a mixin gets the {@code Terminal} by declaring it as a {@code @Mixin} field. It reports bad
 * input by throwing {@code InputException}, and wrong usage by {@code UsageException}.
 */
@NullMarked
package org.arpent.cli.command;

import org.jspecify.annotations.NullMarked;
