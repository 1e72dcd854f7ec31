/** The best one-to-one pairing, which aligns entities here and mentions in core. It is no part of the API. */
@NullMarked
package org.arpent.assignment;

import org.jspecify.annotations.NullMarked;
