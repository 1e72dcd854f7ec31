package org.arpent.format.prose;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.arpent.document.Chapter;
import org.arpent.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChaptersTest {
    /** A slash parts two paragraphs. A tilde is a sentence, a plus a page of prose, and a star a chapter of it. */
    private static Prose prose(Markup markup, String sketch) {
        String sentence = "The tide came in over the flats. ";
        String text = sketch.replace("/", "\n\n")
                .replace("~", sentence)
                .replace("+", sentence.repeat(60))
                .replace("*", sentence.repeat(120));
        return Prose.of(markup.mark(Document.of("", text)));
    }

    private static String names(Prose prose) {
        return String.join("; ", prose.chapters().stream().map(Chapter::name).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Chapter 1/~/Chapter 2/~                                         | Chapter 1; Chapter 2
            CHAPTER I./THE FLATS/~/CHAPTER II./A Boat at Sea./~             | CHAPTER I. THE FLATS; CHAPTER II. A Boat at Sea.
            Chapter Twenty: Ebb/~/Chapter Twenty-One: Flood/~/Epilogue/~    | Chapter Twenty: Ebb; Chapter Twenty-One: Flood; Epilogue
            CHAPITRE PREMIER/~/Chapitre dix-sept. — Où l'on part/~          | CHAPITRE PREMIER; Chapitre dix-sept. — Où l'on part
            PREMIÈRE PARTIE/I/~/II/~/DEUXIÈME PARTIE/III/~                  | PREMIÈRE PARTIE, I; PREMIÈRE PARTIE, II; DEUXIÈME PARTIE, III
            Preface/~/Book I/Chapter 1/~/Chapter 2/~/Book II/Chapter 1/~    | Preface; Book I, Chapter 1; Book I, Chapter 2; Book II, Chapter 1
            Contents/Chapter 1/Chapter 2/~/Chapter 1/~/Chapter 2/~          | Chapter 1; Chapter 2
            Chapter 1/I/~/II/~/III/~/Chapter 2/~                            | Chapter 1; Chapter 2
            I. Ebb/+/I nodded./II. Flood/+/L. Berg/~/III. Calm/+            | I. Ebb; II. Flood; III. Calm
            1/*/2/*/3/*                                                     | 1; 2; 3
            THE EBB/*/THE FLOOD/*/THE CALM/*                                | THE EBB; THE FLOOD; THE CALM
            1/+/2/+/3/+                                                     | ''
            1. Boil the water./~/2. Add the rice./~/3. Wait a while./~      | ''
            THE PILOT/*/THE PILOT/*/THE PILOT/*                             | ''
            Chapter 1 describes tides./~/Chapter 2 describes boats./~       | ''
            Chapter 1/~/~/~                                                 | ''
            """)
    void plainTextHasTheHeadingsThatRecur(String sketch, String expected) {
        assertEquals(expected, names(prose(Markup.TEXT, sketch)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MARKDOWN | '# Tides/## Ebb/~/### Mud/~/### Sand/~/## Flood/~'                  | Ebb; Flood
            MARKDOWN | '# Sea/## Ebb/~/## Flood/~/# Land/## Mud/~'                         | Sea, Ebb; Sea, Flood; Land, Mud
            MARKDOWN | '## I/### Ebb/~/## II/### Flood/~'                                  | I Ebb; II Flood
            MARKDOWN | '# Tides/Chapter 1/~/Chapter 2/~'                                   | Chapter 1; Chapter 2
            PLAY     | ACT I/SCENE 1/ADA. Go./SCENE 2/BEN. No./ACT II/SCENE 1/ADA. Stay.   | ACT I; ACT II
            PLAY     | ACT I/ADA. Go./BEN. No./ADA. Stay.                                  | ACT I
            """)
    void markupGivesItsOwnHeadings(Markup markup, String sketch, String expected) {
        assertEquals(expected, names(prose(markup, sketch)));
    }

    @Test
    void aChapterRunsToTheNextAndItsHeadingIsNoTitle() {
        Prose prose = prose(Markup.TEXT, "Chapter 1/It rained./Chapter 2/It froze.");
        assertEquals(
                List.of(new Chapter("", "Chapter 1", 0, 23), new Chapter("", "Chapter 2", 23, 43)), prose.chapters());
        assertEquals(Optional.empty(), prose.title());
    }
}
