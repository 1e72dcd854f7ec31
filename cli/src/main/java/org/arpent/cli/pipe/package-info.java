/**
 * The Java side of the Python package: requests come on standard input, and answers leave as each is ready. Start at
 * {@link org.arpent.cli.pipe.Pipe}. Both sides ship in one wheel, so nothing here is promised.
 *
 * <p>A request is a byte for its kind, a number of eight bytes, its place in a stream in four (-1 if it is in none), a
 * length of four, and that many bytes of UTF-8.
 *
 * <ul>
 *   <li>{@code S}: the settings of the requests that follow. They are a JSON object of strings: the {@code command},
 *       and options under the command line's names.
 *   <li>{@code T}, {@code J} or {@code F}: a document, as a text, as a JSON input object or as the path of a file.
 *   <li>{@code B}: a document as the bytes of a file, which alone need not be UTF-8.
 *   <li>{@code C}: cancels the request of that number.
 * </ul>
 *
 * <p>An answer is a line: U+001E, the request's number, a space and a JSON object. That holds a {@code result}, with any
 * {@code warnings} and a note on the known entities that are {@code absent}; or an {@code error} and the {@code fault},
 * which lies with the {@code document}, an {@code option} or the {@code model}. The first answer has the number 0, and says that Java has started.
 */
@NullMarked
package org.arpent.cli.pipe;

import org.jspecify.annotations.NullMarked;
