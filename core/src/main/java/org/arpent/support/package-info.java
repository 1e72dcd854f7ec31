/**
 * What any program needs, and knows nothing of coreference: bytes in {@code binary}, text and JSON in {@code io}, threads
 * in {@code parallel}, and {@code progress}.
 */
package org.arpent.support;
