/**
 * Options that several commands share, as picocli mixins and groups, each with the code that acts on it. Start at {@link
 * org.arpent.cli.option.InputOptions}, {@link org.arpent.cli.option.BatchResolver} and {@link
 * org.arpent.cli.option.OutputOption}: what is read, what resolves it, and where the results go.
 */
@NullMarked
package org.arpent.cli.option;

import org.jspecify.annotations.NullMarked;
