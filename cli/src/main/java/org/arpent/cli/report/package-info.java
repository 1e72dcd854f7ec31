/**
 * Lays out results as text, JSON, HTML, SVG and LaTeX, with a class or two for each command. A report returns a string
 * and writes nothing. Start at {@link org.arpent.cli.report.ScoreReport}; {@link org.arpent.cli.report.ReportTable} and
 * {@link org.arpent.cli.report.Html} are the shared parts, and escape users' text.
 */
@NullMarked
package org.arpent.cli.report;

import org.jspecify.annotations.NullMarked;
