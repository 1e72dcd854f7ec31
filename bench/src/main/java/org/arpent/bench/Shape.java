package org.arpent.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generated inputs of any size, with their trees and entities: ordinary prose, and the shapes that could be slow. */
enum Shape {
    /** 100,000 words, about ever new people. */
    PROSE(12_500),
    /** 50,000 mentions of one person. */
    ONE_ENTITY(25_000),
    /** 100,000 words under one root. */
    WIDE_SENTENCE(12_500),
    /** 100,000 words, each clause under the one before it. */
    DEEP_SENTENCE(12_500),
    /** 50,000 pronouns. */
    PRONOUNS(12_500),
    /** 100,000 documents of three words and a full stop. */
    TINY_DOCUMENTS(100_000),
    /** A word of a million letters. */
    LONG_WORD(1_000_000),
    /** 100,000 words with neither punctuation nor capitals. */
    UNPUNCTUATED(14_300);

    private static final int NONE = -1;
    private static final List<String> SYLLABLES = List.of("ma", "ri", "lo", "ne", "ta", "vi", "so", "da", "ke", "lu");
    private static final List<String> THINGS = List.of("boat", "lamp", "book", "horse", "coat", "letter", "knife");

    /** In clauses, or for the long word in letters. */
    final int size;

    /** A clause's verb is its second word. {@code head} counts from the token itself. */
    private record Token(String form, String tag, int head, String relation, int entity) {}

    Shape(int size) {
        this.size = size;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Whether the shape lies in the tree, so that raw text would not show it. */
    boolean needsTree() {
        return this == WIDE_SENTENCE || this == DEEP_SENTENCE;
    }

    /** Raw texts, as JSON lines. */
    String texts(int size) {
        return documents(size).stream()
                .map(document -> document.stream()
                        .flatMap(List::stream)
                        .map(Token::form)
                        .collect(Collectors.joining(" "))
                        .replace(" .", "."))
                .map(text -> "{\"text\": \"" + text + "\"}\n")
                .collect(Collectors.joining());
    }

    /** @param period 0 for the key; else a response that drops one mention in so many, and splits and merges others */
    String conllu(int size, int period) {
        StringBuilder text = new StringBuilder();
        int mentions = 0;
        int documents = 0;
        for (List<List<Token>> document : documents(size)) {
            text.append("# newdoc id = d").append(documents).append("\n# global.Entity = eid-etype-head-other\n");
            for (List<Token> sentence : document) {
                for (int i = 0; i < sentence.size(); i++) {
                    Token token = sentence.get(i);
                    int entity = token.entity == NONE ? NONE : mistake(token.entity, mentions++, period);
                    text.append(String.join(
                            "\t",
                            Integer.toString(i + 1),
                            token.form,
                            token.form.toLowerCase(Locale.ROOT),
                            token.tag,
                            "_\t_",
                            Integer.toString(token.head == 0 ? 0 : i + 1 + token.head),
                            token.relation,
                            "_",
                            entity == NONE ? "_\n" : "Entity=(d" + documents + "e" + entity + "-person-1)\n"));
                }
                text.append('\n');
            }
            documents++;
        }
        return text.toString();
    }

    private static int mistake(int entity, int mention, int period) {
        return switch (period == 0 ? NONE : mention % period) {
            case 3 -> NONE;
            case 4 -> entity + 1 + mention / (3 * period);
            default -> entity;
        };
    }

    private List<List<List<Token>>> documents(int size) {
        if (this == LONG_WORD) {
            return List.of(List.of(hurts("L" + "ea".repeat(size / 2))));
        }
        List<List<Token>> clauses =
                IntStream.range(0, size).mapToObj(this::clause).toList();
        return switch (this) {
            case TINY_DOCUMENTS -> clauses.stream().map(List::of).toList();
            case WIDE_SENTENCE, UNPUNCTUATED -> List.of(List.of(join(clauses, "conj", verb -> 1)));
            case DEEP_SENTENCE -> List.of(List.of(join(clauses, "ccomp", verb -> verb)));
            default -> List.of(clauses);
        };
    }

    private List<Token> clause(int i) {
        return switch (this) {
            case ONE_ENTITY -> hurts("Lea");
            case TINY_DOCUMENTS -> hurts(name(i));
            case PRONOUNS -> pronouns();
            default -> story(i);
        };
    }

    /** @param governor where a clause's verb is attached, given the position of the verb before it */
    private List<Token> join(List<List<Token>> clauses, String relation, IntUnaryOperator governor) {
        List<Token> sentence = new ArrayList<>();
        int verb = NONE;
        for (List<Token> each : clauses) {
            for (Token token : each) {
                String form = this == UNPUNCTUATED ? token.form.toLowerCase(Locale.ROOT) : token.form.replace('.', ',');
                if (token.head == 0 && verb != NONE) {
                    sentence.add(
                            new Token(form, token.tag, governor.applyAsInt(verb) - sentence.size(), relation, NONE));
                } else if (!form.equals(".")) {
                    sentence.add(new Token(form, token.tag, token.head, token.relation, token.entity));
                }
                verb = token.head == 0 ? sentence.size() - 1 : verb;
            }
        }
        return sentence;
    }

    /** "Alona sold her boat to Arina gladly." Each person is the subject of four clauses, twice as a pronoun. */
    private static List<Token> story(int i) {
        int person = i / 4;
        int other = Math.max(0, person - 1 - i % 5);
        return List.of(
                i % 2 == 0
                        ? new Token(name(person), "PROPN", 1, "nsubj", 2 * person)
                        : new Token("She", "PRON", 1, "nsubj", 2 * person),
                new Token(i % 3 == 0 ? "sold" : "gave", "VERB", 0, "root", NONE),
                new Token("her", "PRON", 1, "nmod:poss", 2 * person),
                new Token(THINGS.get(person % THINGS.size()), "NOUN", -2, "obj", 2 * person + 1),
                new Token("to", "ADP", 1, "case", NONE),
                new Token(name(other), "PROPN", -4, "obl", 2 * other),
                new Token("gladly", "ADV", -5, "advmod", NONE),
                new Token(".", "PUNCT", -6, "punct", NONE));
    }

    private static List<Token> hurts(String name) {
        return List.of(
                new Token(name, "PROPN", 1, "nsubj", 0),
                new Token("hurt", "VERB", 0, "root", NONE),
                new Token("herself", "PRON", -1, "obj", 0),
                new Token(".", "PUNCT", -2, "punct", NONE));
    }

    private static List<Token> pronouns() {
        return List.of(
                new Token("She", "PRON", 1, "nsubj", 0),
                new Token("gave", "VERB", 0, "root", NONE),
                new Token("him", "PRON", -1, "iobj", 1),
                new Token("it", "PRON", -2, "obj", 2),
                new Token("for", "ADP", 1, "case", NONE),
                new Token("them", "PRON", -4, "obl", 3),
                new Token(".", "PUNCT", -5, "punct", NONE));
    }

    private static String name(int number) {
        return Integer.toString(number)
                .chars()
                .mapToObj(digit -> SYLLABLES.get(digit - '0'))
                .collect(Collectors.joining("", "A", "na"));
    }
}
