package org.arpent.format.conllu;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.MultiwordToken;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.conll.MiscColumn;
import org.arpent.format.conll.Row;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;

/** Makes one sentence from its lines of CoNLL-U. */
final class ConlluSentence {
    private enum ConlluColumn {
        ID,
        FORM,
        LEMMA,
        UPOS,
        XPOS,
        FEATS,
        HEAD,
        DEPREL,
        DEPS,
        MISC
    }

    private final Source source;
    private final DocumentBuilder builder;
    private final EntityReader entities;
    private final StanzaChains stanza;
    private final List<Word> words = new ArrayList<>();
    private final List<MultiwordToken> tokens = new ArrayList<>();

    /** The rows of the words and empty nodes. */
    private final List<Row> nodes = new ArrayList<>();

    /** For each word's id less one, its index among the nodes. */
    private final List<Integer> indices = new ArrayList<>();

    /** A multiword token's row, and the ids of its first and last words. */
    private record TokenRow(Row row, int first, int last) {}

    ConlluSentence(Source source, DocumentBuilder builder, EntityReader entities, StanzaChains stanza) {
        this.source = source;
        this.builder = builder;
        this.entities = entities;
        this.stanza = stanza;
    }

    Sentence read(List<String> comments, List<Row> rows) {
        boolean paragraph = Comments.has(comments, "newpar");
        if (paragraph) {
            builder.startParagraph();
        }
        for (TokenRow range : number(rows)) {
            if (range.last() > indices.size()) {
                throw source.error(
                        range.row().line(),
                        "the token " + Excerpt.bare(range.row().cell(ConlluColumn.ID))
                                + " goes past the end of its sentence");
            }
            addWordsUpTo(indices.get(range.first() - 1));
            addToken(range.row(), indices.get(range.last() - 1) + 1);
        }
        addWordsUpTo(nodes.size());
        refuseCycles();
        return new Sentence(
                words, tokens, builder.shared(Comments.value(comments, "speaker")), paragraph, List.of(), comments);
    }

    /** Checks the ids, fills {@link #nodes} and {@link #indices}, and returns the multiword tokens. */
    private List<TokenRow> number(List<Row> rows) {
        List<TokenRow> ranges = new ArrayList<>();
        int covered = 0;
        for (Row row : rows) {
            String id = row.cell(ConlluColumn.ID);
            int next = indices.size() + 1;
            int dash = id.indexOf('-');
            int dot = id.indexOf('.');
            if (Row.number(id) == next) {
                indices.add(nodes.size());
                nodes.add(row);
            } else if (dot > 0
                    && Row.number(id.substring(0, dot)) == next - 1
                    && Row.number(id.substring(dot + 1)) > 0) {
                nodes.add(row);
            } else if (dash > 0
                    && next > covered
                    && Row.number(id.substring(0, dash)) == next
                    && Row.number(id.substring(dash + 1)) >= next) {
                covered = Row.number(id.substring(dash + 1));
                ranges.add(new TokenRow(row, next, covered));
            } else {
                throw source.error(
                        row.line(), "expected word " + next + " of the sentence, but its ID is " + Excerpt.of(id));
            }
        }
        return ranges;
    }

    private void addWordsUpTo(int end) {
        while (words.size() < end) {
            Row row = nodes.get(words.size());
            int start = isEmptyNode(row) ? builder.offset() : append(row, "");
            addWord(row, start, builder.offset(), "");
        }
    }

    private void addToken(Row token, int end) {
        int from = words.size();
        String form = token.cell(ConlluColumn.FORM);
        int start = append(token, nodes.get(end - 1).cell(ConlluColumn.MISC));
        StringBuilder spelled = new StringBuilder();
        nodes.subList(from, end).stream()
                .filter(row -> !isEmptyNode(row))
                .forEach(row -> spelled.append(row.cell(ConlluColumn.FORM)));
        boolean spellsOut = form.contentEquals(spelled);
        String name = MiscColumn.nameTag(token.cell(ConlluColumn.MISC));
        int at = start;
        for (Row row : nodes.subList(from, end)) {
            if (spellsOut || isEmptyNode(row)) {
                int length = isEmptyNode(row) ? 0 : row.cell(ConlluColumn.FORM).length();
                addWord(row, at, at + length, name);
                at += length;
            } else {
                addWord(row, start, builder.offset(), name);
            }
            name = name.startsWith("B-") ? "I" + name.substring(1) : name;
        }
        tokens.add(
                new MultiwordToken(from, end, form, layer(token, ConlluColumn.FEATS), layer(token, ConlluColumn.MISC)));
    }

    /** Adds a token to the text. Some tools mark a multiword token's spacing on its last word instead. */
    private int append(Row token, String lastWordMisc) {
        String misc = lastWordMisc.isEmpty()
                ? token.cell(ConlluColumn.MISC)
                : token.cell(ConlluColumn.MISC) + "|" + lastWordMisc;
        String before = MiscColumn.get(misc, "SpacesBefore");
        if (!before.isEmpty()) {
            builder.addSpace(MiscColumn.unescape(before));
        }
        int start = builder.append(token.cell(ConlluColumn.FORM), token.line());
        String after = MiscColumn.get(misc, "SpacesAfter");
        if (!after.isEmpty() || MiscColumn.get(misc, "SpaceAfter").equals("No")) {
            builder.addSpace(MiscColumn.unescape(after));
        }
        return start;
    }

    private void addWord(Row row, int start, int end, String tokenName) {
        boolean empty = isEmptyNode(row);
        int position = builder.position() + words.size();
        String misc =
                stanza.take(entities.take(row.cell(ConlluColumn.MISC), position, row.line()), position, row.line());
        String name = MiscColumn.nameTag(misc);
        words.add(new Word(
                empty ? layer(row, ConlluColumn.FORM) : builder.shared(row.cell(ConlluColumn.FORM)),
                start,
                end,
                empty,
                layer(row, ConlluColumn.LEMMA),
                layer(row, ConlluColumn.UPOS),
                layer(row, ConlluColumn.XPOS),
                layer(row, ConlluColumn.FEATS),
                head(row),
                layer(row, ConlluColumn.DEPREL),
                layer(row, ConlluColumn.DEPS),
                builder.shared(name.isEmpty() && !empty ? tokenName : name),
                misc.equals("_") ? "" : builder.shared(misc)));
    }

    private int head(Row row) {
        String cell = row.cell(ConlluColumn.HEAD);
        if (cell.equals("_") || cell.isEmpty()) {
            return Word.UNATTACHED;
        }
        int id = Row.number(cell);
        if (id < 0 || id > indices.size()) {
            throw source.error(
                    row.line(),
                    "HEAD " + Excerpt.of(cell) + " is out of range: the sentence has " + indices.size() + " words");
        }
        return id == 0 ? Word.ROOT : indices.get(id - 1);
    }

    /** Climbs from each word until it meets the root or an earlier climb; meeting its own is a cycle. */
    private void refuseCycles() {
        int[] climb = new int[words.size()];
        for (int first = 0; first < climb.length; first++) {
            int at = first;
            for (; at >= 0 && climb[at] == 0; at = words.get(at).head()) {
                climb[at] = first + 1;
            }
            if (at >= 0 && climb[at] == first + 1) {
                Row row = nodes.get(at);
                throw source.error(
                        row.line(),
                        "HEAD forms a cycle: word " + Excerpt.bare(row.cell(ConlluColumn.ID)) + " depends on itself");
            }
        }
    }

    private String layer(Row row, ConlluColumn column) {
        String cell = row.cell(column);
        return cell.equals("_") ? "" : builder.shared(cell);
    }

    private static boolean isEmptyNode(Row row) {
        return row.cell(ConlluColumn.ID).indexOf('.') >= 0;
    }
}
