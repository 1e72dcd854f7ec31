"""Holds the jar with which `arpent` reads PDF, Word, OpenDocument, EPUB and e-mail. There is nothing to call."""
