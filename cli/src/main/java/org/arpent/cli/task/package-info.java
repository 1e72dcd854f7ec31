/**
 * The steps between a user's input and the library that need neither picocli nor HTTP, so that a command and its route
 * give the same answers. Start at {@link org.arpent.cli.task.InputLayers} for resolving, and at {@link
 * org.arpent.cli.task.ScoringKey} for scoring.
 */
@NullMarked
package org.arpent.cli.task;

import org.jspecify.annotations.NullMarked;
