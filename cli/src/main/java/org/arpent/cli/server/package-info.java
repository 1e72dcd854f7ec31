/** The HTTP service. */
@NullMarked
package org.arpent.cli.server;

import org.jspecify.annotations.NullMarked;
