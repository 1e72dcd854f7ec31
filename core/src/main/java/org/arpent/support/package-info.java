/**
 * What any program needs, and knows nothing of coreference: bytes, files, threads and progress.
 */
package org.arpent.support;
