/** What a command and its route do alike, so that they give the same answers. */
@NullMarked
package org.arpent.cli.task;

import org.jspecify.annotations.NullMarked;
