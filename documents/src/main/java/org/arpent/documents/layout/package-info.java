/**
 * What the readers share about printed matter: the marks of notes, and the headers of tables.
 */
@NullMarked
package org.arpent.documents.layout;

import org.jspecify.annotations.NullMarked;
