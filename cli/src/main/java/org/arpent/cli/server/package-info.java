/**
 * The HTTP service of {@code arpent serve}. Start at {@link org.arpent.cli.server.Routes} for what each route answers,
 * and at {@link org.arpent.cli.server.Server} for listening, limits and shutdown.
 */
@NullMarked
package org.arpent.cli.server;

import org.jspecify.annotations.NullMarked;
