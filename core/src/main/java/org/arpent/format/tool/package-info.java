/**
 * What the formats of annotation tools share: brat, WebAnno TSV and SACR all mark stretches of one text in a file. A
 * reader fills a {@link org.arpent.format.tool.MentionGraph}, and a writer starts from {@link
 * org.arpent.format.tool.WritableMentions}.
 */
@NullMarked
package org.arpent.format.tool;

import org.jspecify.annotations.NullMarked;
