package org.arpent.format.prose;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.format.prose.ElementProse.Role;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Reads a text that follows the guidelines of the Text Encoding Initiative. The header, notes, running heads and rejected
 * readings are not prose. In a play, each speech has its speaker, and stage directions are no part of it.
 */
final class TeiElements implements ElementProse.Vocabulary {
    private static final Pattern NOTE_MARK = Pattern.compile("[(\\[]?(\\d{1,3}|[a-z]|\\*+|[†‡])[)\\]]?");

    /** The elements that hold paragraphs. A label or a stage direction straight inside one is a block of its own. */
    private static final Pattern DIVISION = Pattern.compile("div\\d?|body|front|back|text");

    /** Of the versions in a {@code choice}, those that give way to a corrected, modern or full one. */
    private static final Set<String> AS_FOUND = Set.of("sic", "orig", "abbr");

    /** The name of each person and role, by its {@code xml:id}. */
    private final Map<String, String> names = new HashMap<>();

    private TeiElements(Document document) {
        for (Element element : document.getElementsByAttribute("xml:id")) {
            if (Set.of("person", "persongrp", "role", "castitem").contains(name(element))) {
                Element name = first(element, "persname", "name", "role");
                names.put(element.attr("xml:id"), (name == null ? element : name).text());
            }
        }
    }

    /** The parser opens no other file, and expands no entity that a document type declares. */
    static MappedText read(String source) {
        MappedText prose = new MappedText(source);
        Document document = Parser.xmlParser().setTrackPosition(true).parseInput(source, "");
        Element title = first(document, "title");
        prose.outline().setTitle(title != null && parentName(title).equals("titlestmt") ? title.text() : "");
        ElementProse.read(document, new TeiElements(document), source, 0, prose);
        return prose;
    }

    @Override
    public Role role(Element element) {
        String name = name(element);
        String parent = parentName(element);
        boolean block = DIVISION.matcher(parent).matches();
        if (parent.equals("choice")) {
            return isChosen(element) ? Role.INLINE : Role.UNREAD;
        }
        return switch (name) {
            case "teiheader", "facsimile", "sourcedoc", "standoff", "note", "fw", "figdesc", "desc", "index" ->
                Role.UNREAD;
            case "del", "rdg", "rdggrp", "surplus", "gap", "speaker", "witdetail", "metamark" -> Role.UNREAD;
            case "stage" -> block ? Role.NOTE : Role.UNREAD;
            case "castlist", "set" -> Role.NOTE;
            case "ref" -> isNoteMark(element) ? Role.UNREAD : Role.LINK;
            case "code", "formula", "gi", "att", "ident" -> Role.INLINE_CODE;
            case "eg", "egxml" -> Role.CODE;
            case "lb", "pb", "cb" -> element.attr("break").equals("no") ? Role.WORD_BREAK : Role.SPACE;
            case "l" -> Role.LINE;
            case "head" -> block ? Role.HEADING : Role.BLOCK;
            case "label", "bibl", "milestone" -> block ? Role.BLOCK : Role.INLINE;
            case "quote", "cit" -> block || holdsLines(element) ? Role.QUOTE : Role.INLINE;
            case "table" -> Role.TABLE;
            case "row" -> element.attr("role").equals("label") ? Role.HEADER_ROW : Role.ROW;
            case "cell" -> Role.CELL;
            case "p", "ab", "lg", "sp", "u", "list", "item", "figure", "epigraph", "argument", "trailer" -> Role.BLOCK;
            case "opener", "closer", "salute", "signed", "dateline", "byline", "postscript", "addrline" -> Role.BLOCK;
            case "titlepart", "docauthor", "docimprint", "docdate", "docedition" -> Role.BLOCK;
            default ->
                !DIVISION.matcher(name).matches()
                        ? Role.INLINE
                        : element.attr("type").matches("notes|footnotes|endnotes") ? Role.UNREAD : Role.BLOCK;
        };
    }

    @Override
    public int level(Element heading) {
        long divisions = heading.parents().stream()
                .filter(outer -> name(outer).startsWith("div"))
                .count();
        return (int) Math.max(1, Math.min(6, divisions));
    }

    /** The names of those whom {@code who} points to, else the speech's label, else the pointers themselves. */
    @Override
    public String speaker(Element block) {
        if (!name(block).equals("sp") && !name(block).equals("u")) {
            return "";
        }
        String[] ids = block.attr("who").replace("#", "").strip().split("\\s+");
        Element label = Arrays.stream(ids).allMatch(names::containsKey) ? null : first(block, "speaker");
        if (label != null) {
            String words = label.ownText().isEmpty() ? label.text() : label.ownText();
            return words.replaceFirst("[,(\\[].*|[\\h.:]+$", "").strip();
        }
        return Arrays.stream(ids).map(id -> names.getOrDefault(id, id)).collect(Collectors.joining(" & "));
    }

    private static boolean isNoteMark(Element link) {
        Element inner = link.childNodeSize() == 1 && link.firstChild() instanceof Element only ? only : link;
        return NOTE_MARK.matcher(inner.ownText()).matches();
    }

    private static boolean holdsLines(Element quote) {
        return quote.children().stream().anyMatch(child -> name(child).matches("p|l|lg"));
    }

    private static boolean isChosen(Element version) {
        Element chosen = version.firstElementSibling();
        Element next = chosen.nextElementSibling();
        return version.equals(AS_FOUND.contains(name(chosen)) && next != null ? next : chosen);
    }

    private static @Nullable Element first(Element within, String... wanted) {
        Set<String> names = Set.of(wanted);
        return within.stream()
                .filter(element -> names.contains(name(element)))
                .findFirst()
                .orElse(null);
    }

    private static String parentName(Element element) {
        Element parent = element.parent();
        return parent == null ? "" : name(parent);
    }

    /** In lower case, and without a prefix such as {@code tei:}. */
    private static String name(Element element) {
        return element.normalName().substring(element.normalName().indexOf(':') + 1);
    }
}
