/**
 * Reads an e-mail as mail programs store it, in MIME. Quotations and signatures are left to the readers of core.
 */
@NullMarked
package org.arpent.documents.mail;

import org.jspecify.annotations.NullMarked;
