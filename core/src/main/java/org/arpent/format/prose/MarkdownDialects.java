package org.arpent.format.prose;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.format.prose.Block.Kind;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.CustomNode;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/**
 * Teaches the parser what sites and notebooks add to Markdown, and no extension of its own reads: formulas, admonitions,
 * the tags of Liquid and Hugo, and MDX's imports and components. One instance serves one source.
 */
final class MarkdownDialects implements Parser.ParserExtension {
    /** Lines that are not prose. {@code kind} is null if they are not shown either. */
    static final class ForeignBlock extends CustomBlock {
        final @Nullable Kind kind;

        ForeignBlock(@Nullable Kind kind) {
            this.kind = kind;
        }
    }

    /** The same within a paragraph. If it is shown, it stands for a word. */
    static final class ForeignInline extends CustomNode {
        final boolean shown;

        ForeignInline(boolean shown) {
            this.shown = shown;
        }
    }

    /** MkDocs's {@code !!! note "Title"}, whose children are the indented blocks below it. */
    static final class Admonition extends CustomBlock {}

    /**
     * A stretch that is not prose.
     *
     * @param closer what ends it, where {@code %s} is the opener's first group; empty if the opener matches all of it
     */
    private record Rule(
            Pattern opener, String closer, @Nullable Kind kind) {
        Rule(String opener, String closer, @Nullable Kind kind) {
            this(Pattern.compile(opener), closer, kind);
        }
    }

    private record Found(int end, @Nullable Kind kind) {}

    /** The most characters that an opener may match. */
    private static final int LONGEST = 4000;

    private static final String BRACES = "\\{(?:[^{}]++|\\{(?:[^{}]++|\\{[^{}]*+})*+})*+}";

    /** The first that matches counts. Each may fill its lines, or stand within a paragraph. */
    private static final List<Rule> ANYWHERE = List.of(
            new Rule("\\$\\$", "$$", Kind.FORMULA),
            new Rule("\\\\begin\\{([a-zA-Z*]{1,20})}", "\\end{%s}", Kind.FORMULA),
            // Brackets and parentheses are also escaped to keep them as text, so a sign of mathematics must be inside.
            new Rule("\\\\\\[(?=\\s|[^\\]]{0,200}?[=^_])", "\\]", Kind.FORMULA),
            new Rule("\\\\\\((?=\\s|[^)]{0,200}?[=^_+])", "\\)", Kind.FORMULA),
            new Rule("\\{%-?\\s*+(highlight|codeblock|raw)\\b[^%]*+%}", "end%s", Kind.CODE),
            new Rule("\\{%-?\\s*+(comment|capture)\\b[^%]*+%}", "end%s", null),
            new Rule("\\{\\{[<%]\\s*+(highlight)\\b", "/%s", Kind.CODE),
            new Rule("\\{%", "%}", null),
            new Rule("\\{\\{[<%]", "}}", null),
            new Rule("\\{\\{", "}}", Kind.CODE),
            new Rule("\\{/\\*", "*/}", null),
            new Rule("\\{[:#.][^{}\\v]*+}", "", null),
            new Rule(
                    "</?[A-Z]\\w*?[a-z.][\\w.]*+(?=[\\s/>])(?:[^<>\"'{]++|\"[^\"]*+\"|'[^']*+'|" + BRACES + ")*+>",
                    "",
                    null));

    /** Pandoc's rule: no space just inside the dollars and no digit after them, so "$5 or $6" is prose. */
    private static final Rule DOLLARS = new Rule(
            "(?<![\\p{L}\\d])\\$(?:[^\\s$][^$]*+(?<=\\S)|\\h(?=[^$\\v]*?(?:[=^]|\\\\\\p{L}))[^$\\v]*+)\\$(?!\\d)",
            "",
            Kind.FORMULA);

    private static final List<Rule> AT_LINE_START =
            List.of(new Rule("(?::{3,}+|/{3,}+(?=\\s))\\V*+", "", null), new Rule("\\[![\\w-]++]\\V*+", "", Kind.NOTE));

    private static final Pattern MODULE =
            Pattern.compile("import\\h++(?:[\"'{*]|\\w++(?:,\\h*+[{*]|\\h++from\\h++[\"']))"
                    + "|export\\h++(?:[{*]|(?:const|let|var|default|function|async)\\b)");

    /** The rest of the tag that a closer is part of, and Quarto's label after a formula. */
    private static final Pattern TAIL = Pattern.compile("\\h*+(?:-?%}}?|>}}|\\{#[\\w-]++})");

    private static final Pattern LINE_END = Pattern.compile("\\h*+(?:\\v|\\z)");
    private static final Pattern ADMONITION = Pattern.compile("(?:!!!|\\?\\?\\?\\+?)\\h*+[\\w-]++.*+|===\\h++\".*+");
    private static final int INDENT = 4;

    private final String source;

    /** A search for a closer: where it began, and where it found one, or -1. */
    private record Search(int from, int found) {
        boolean answers(int start) {
            return from <= start && (found < 0 || start <= found);
        }
    }

    /** The last search for each closer, which keeps the time linear. */
    private final Map<String, Search> searches = new HashMap<>();

    MarkdownDialects(String source) {
        this.source = source;
    }

    @Override
    public void extend(Parser.Builder builder) {
        builder.customBlockParserFactory((state, open) -> startBlock(state));
        builder.customInlineContentParserFactory(new InlineContentParserFactory() {
            @Override
            public Set<Character> getTriggerCharacters() {
                return Set.of('$', '\\', '{', '<');
            }

            @Override
            public InlineContentParser create() {
                return state -> parseInline(state.scanner());
            }
        });
    }

    /** Whether a paragraph is MDX's JavaScript. The parser lets no extension see a line that begins with a letter. */
    static boolean isModule(String source, int paragraphStart) {
        return MODULE.matcher(source).region(paragraphStart, source.length()).lookingAt();
    }

    private BlockStart startBlock(ParserState state) {
        CharSequence line = state.getLine().getContent();
        int index = state.getNextNonSpaceIndex();
        if (state.getIndent() >= INDENT || state.isBlank()) {
            return BlockStart.none();
        }
        if (ADMONITION.matcher(line).region(index, line.length()).matches()) {
            return BlockStart.of(new IndentedBody()).atIndex(line.length());
        }
        int start = offset(state) + index;
        return find(AT_LINE_START, start)
                .or(() -> find(ANYWHERE, start))
                .filter(found -> isLineEnd(found.end()))
                .map(found -> BlockStart.of(new ForeignLines(found)).atIndex(index))
                .orElse(BlockStart.none());
    }

    /** The scanner sees one paragraph, less the marks of its list or quotation, so it is moved to the same last character. */
    private @Nullable ParsedInline parseInline(Scanner scanner) {
        Position before = scanner.position();
        char trigger = scanner.peek();
        scanner.next();
        List<SourceSpan> spans = scanner.getSource(before, scanner.position()).getSourceSpans();
        int start = spans.isEmpty() ? 0 : spans.get(0).getInputIndex();
        Optional<Found> found = source.charAt(start) != trigger
                ? Optional.empty()
                : find(ANYWHERE, start).or(() -> find(List.of(DOLLARS), start));
        if (found.isEmpty() || found.get().end() - start > LONGEST) {
            return ParsedInline.none();
        }
        char last = source.charAt(found.get().end() - 1);
        for (int at = start + 1; at < found.get().end(); at++) {
            // A span of code binds more tightly.
            if (source.charAt(at) == '`'
                    || (source.charAt(at) == last && (scanner.find(last) < 0 || !scanner.next(last)))) {
                return ParsedInline.none();
            }
        }
        return ParsedInline.of(new ForeignInline(found.get().kind() != null), scanner.position());
    }

    private Optional<Found> find(List<Rule> rules, int start) {
        for (Rule rule : rules) {
            Matcher opener = rule.opener().matcher(source).useTransparentBounds(true);
            if (opener.region(start, Math.min(source.length(), start + LONGEST)).lookingAt()) {
                int end = end(rule, opener);
                if (end >= 0) {
                    return Optional.of(new Found(end, rule.kind()));
                }
            }
        }
        return Optional.empty();
    }

    /** Where the stretch ends, or -1 if it is never closed. */
    private int end(Rule rule, MatchResult opener) {
        String closer = opener.groupCount() > 0 ? rule.closer().replace("%s", opener.group(1)) : rule.closer();
        int from = opener.end();
        int at = searches.compute(
                        closer,
                        (any, last) -> last != null && last.answers(from)
                                ? last
                                : new Search(from, source.indexOf(closer, from)))
                .found();
        // Only what encloses lines may hold a blank one, so that a stray "$$" or "{{" swallows no paragraph.
        boolean encloses = opener.groupCount() > 0 || isLineEnd(from);
        if (at < 0
                || (!encloses
                        && (at - from > LONGEST
                                || PlainProse.BLANK_LINE
                                        .matcher(source)
                                        .region(from, at)
                                        .find()))) {
            return -1;
        }
        Matcher tail = TAIL.matcher(source).region(at + closer.length(), source.length());
        return tail.lookingAt() ? tail.end() : at + closer.length();
    }

    private boolean isLineEnd(int offset) {
        return LINE_END.matcher(source).region(offset, source.length()).lookingAt();
    }

    /** Where the parser's line begins in the source. */
    private static int offset(ParserState state) {
        return state.getLine().getSourceSpan().getInputIndex();
    }

    private static final class ForeignLines extends AbstractBlockParser {
        private final ForeignBlock block;
        private final int end;

        ForeignLines(Found found) {
            this.block = new ForeignBlock(found.kind());
            this.end = found.end();
        }

        @Override
        public ForeignBlock getBlock() {
            return block;
        }

        @Override
        public BlockContinue tryContinue(ParserState state) {
            return offset(state) < end ? BlockContinue.atIndex(state.getIndex()) : BlockContinue.none();
        }
    }

    private static final class IndentedBody extends AbstractBlockParser {
        private final Admonition block = new Admonition();

        @Override
        public Admonition getBlock() {
            return block;
        }

        @Override
        public boolean isContainer() {
            return true;
        }

        @Override
        public boolean canContain(org.commonmark.node.Block child) {
            return true;
        }

        @Override
        public BlockContinue tryContinue(ParserState state) {
            if (state.isBlank()) {
                return BlockContinue.atIndex(state.getNextNonSpaceIndex());
            }
            return state.getIndent() >= INDENT
                    ? BlockContinue.atColumn(state.getColumn() + INDENT)
                    : BlockContinue.none();
        }
    }
}
