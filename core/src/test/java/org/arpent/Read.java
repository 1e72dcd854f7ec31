package org.arpent;

import java.util.List;

/** A resolved text, for tests that ask who its words stand for. */
record Read(String text, Resolution result) {
    static Read of(Resolver resolver, String text) {
        return new Read(text, resolver.withSingletons(true).resolve(text));
    }

    /** The entity of the shortest mention that holds the end of the first occurrence of some words. */
    Entity at(String words) {
        if (!text.contains(words)) {
            throw new AssertionError("the text lacks " + words);
        }
        int last = text.indexOf(words) + words.length() - 1;
        Entity found = null;
        int shortest = Integer.MAX_VALUE;
        for (Entity entity : result.entities()) {
            for (Mention mention : entity.mentions()) {
                if (mention.start() <= last && last < mention.end() && mention.end() - mention.start() < shortest) {
                    found = entity;
                    shortest = mention.end() - mention.start();
                }
            }
        }
        if (found == null) {
            throw new AssertionError("no mention ends " + words);
        }
        return found;
    }

    List<String> quotations() {
        return result.quotations().stream()
                .map(said -> text.substring(said.start(), said.end()))
                .toList();
    }

    List<String> speakers() {
        return result.quotations().stream()
                .map(said -> said.speaker().isEmpty()
                        ? ""
                        : result.entities().get(said.speaker().getAsInt() - 1).name())
                .toList();
    }
}
