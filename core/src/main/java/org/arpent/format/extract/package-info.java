/**
 * Files whose prose must be extracted, such as PDF. Core knows them by name and content, in {@link
 * org.arpent.format.extract.FileType}, and hands them to the {@link org.arpent.format.extract.Extractor} of the module
 * {@code documents}, whose libraries are loaded only then.
 */
@NullMarked
package org.arpent.format.extract;

import org.jspecify.annotations.NullMarked;
