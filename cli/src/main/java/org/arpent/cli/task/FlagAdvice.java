package org.arpent.cli.task;

import org.arpent.document.Advice;

/** Turns the library's advice, which names Java methods, into the flags and commands that do the same. */
public final class FlagAdvice {
    private FlagAdvice() {}

    public static String reword(String message) {
        return Advice.reword(message, advice -> switch (advice) {
            case RAISE_CHARACTERS -> "raise it with --max-characters";
            case RAISE_WORDS -> "raise it with --max-words";
            case RAISE_LINE -> "raise it with --max-line";
            case RAISE_NESTING -> "raise it with --max-nesting";
            case RAISE_EXPANSION -> "raise it with --max-expansion";
            case NAME_FORMAT -> "--from names its format";
            case READ_AS_TEXT -> "give --from text";
            case NAME_ENCODING -> "name its encoding with --encoding";
            case NAME_TEXT_FIELD -> "name the one that holds the text with --text-field";
            case NAME_RELATIONS -> "if some are, name all that are with --relations";
            case NAME_FOLDER -> "name a folder with -o";
            case NAME_ENDS -> "say which they are with --ends";
            case PREDICT_SYNTAX -> "have them predicted with 'arpent resolve --syntax predicted'";
            case INSTALL_DOCUMENTS ->
                "put arpent-documents.jar beside arpent.jar or, in Python, install the package arpent-documents (the extra arpent[documents])";
            case INSTALL_ENCODER ->
                "put arpent-encoder.jar beside arpent.jar or, in Python, install the package arpent-accurate (the extra arpent[accurate])";
            case IGNORE_WORDS -> "give --ignore-words";
            case TRAIN_MODEL -> "'arpent train' makes one";
            case TRAIN_OTHERS -> "'arpent train' makes others";
            case TRAIN_LANGUAGE -> "train one with 'arpent train CORPUS --lang %s -o FILE', then use --model FILE";
            case USE_MODEL -> "use --model %s";
        });
    }
}
