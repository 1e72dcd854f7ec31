/**
 * The {@code arpent} program, a thin layer over the library's exported API. Start at {@link org.arpent.cli.Main}.
 *
 * <p>A command line goes to a class in {@code command}, which takes shared options from {@code option}, calls the
 * library, has {@code report} lay out the result and {@code output} deliver it. {@code server} does the same over HTTP,
 * {@code pipe} for Python, and {@code task} holds what they share.
 */
@NullMarked
package org.arpent.cli;

import org.jspecify.annotations.NullMarked;
