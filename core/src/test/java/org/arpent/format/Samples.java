package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Markable;
import org.arpent.document.Span;

/** Small files, and short ways to read and write them. */
final class Samples {
    /** With a multiword token, an empty node, a discontinuous mention, a link, a name and a speaker. */
    static final String CONLLU = tabs("""
            # newdoc id = fox
            # global.Entity = eid-etype-head-other
            # meta::genre = fiction
            # newpar
            # sent_id = 1
            # speaker = Jo Ann
            # text = Zoé parle du renard.
            1~Zoé~Zoé~PROPN~_~Gender=Fem~2~nsubj~_~Entity=(e1-person-1)|ner=S-PER
            2~parle~parler~VERB~_~_~0~root~_~_
            3-4~du~_~_~_~_~_~_~_~_
            3~de~de~ADP~_~_~5~case~_~_
            4~le~le~DET~_~_~5~det~_~Entity=(e2-animal-2-gstype:spec
            5~renard~renard~NOUN~_~_~2~obl~_~Entity=e2)|Note=a = "b"|SpaceAfter=No
            6~.~.~PUNCT~_~_~2~punct~_~_

            # sent_id = 2
            # text = Queue pend rousse
            0.1~_~_~PRON~_~_~_~_~2:nsubj~Entity=(e2-animal-1)
            1~Queue~queue~NOUN~_~_~2~nsubj~_~Bridge=e2<e3:part|Entity=(e3[1/2]-object-1)
            2~pend~pendre~VERB~_~_~0~root~_~_
            3~rousse~roux~ADJ~_~_~1~amod~_~Entity=(e3[2/2]-object-1)

            """);

    static final String CONLL2012 = tabs("""
            #begin document (nw/tale); part 002
            nw/tale~2~0~Zoé~NNP~(TOP(S(NP*~-~-~-~Jo_Ann~(PERSON*~(ARG0*~(7
            nw/tale~2~1~Lim~NNP~*)~-~-~-~Jo_Ann~*)~*)~7)
            nw/tale~2~2~sold~VBD~(VP*~sell~01~1~Jo_Ann~*~(V*)~-
            nw/tale~2~3~her~PRP$~(NP*~-~-~-~Jo_Ann~*~(ARG1*~(3|(7)
            nw/tale~2~4~kayak~NN~*))))~-~-~-~Jo_Ann~*~*)~3)

            nw/tale~2~0~#Sad~JJ~(TOP*)~-~-~-~-~*~-

            #end document
            """);

    static final String JSONLINES = """
            {"doc_key":"nw/tale_0","sentences":[["Zoé","left"],["She","ran"]],\
            "speakers":[["A","A"],["-","-"]],"clusters":[[[0,0],[2,2]]],"ner":[[0,0,"PER"],null,1.50]}
            """;

    private Samples() {}

    static String tabs(String text) {
        return text.replace('~', '\t');
    }

    static List<Entry> entries(byte[] content, List<String> warnings) {
        return Corpus.of(new ByteArrayInputStream(content), "sample.x")
                .withWarnings(warnings::add)
                .entries();
    }

    static List<Annotated> readAll(String content) {
        return entries(content.getBytes(UTF_8), new ArrayList<>()).stream()
                .map(Entry::annotated)
                .toList();
    }

    static Annotated read(String content) {
        return readAll(content).get(0);
    }

    static String write(Format format, List<Annotated> documents, List<String> warnings) {
        StringWriter out = new StringWriter();
        CorpusWriter writer = new CorpusWriter(format, out, warnings::add);
        try {
            for (Annotated document : documents) {
                writer.write(document);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    static String write(Format format, Annotated... documents) {
        return write(format, List.of(documents), new ArrayList<>());
    }

    static List<List<Span>> spans(Annotated annotated) {
        return annotated.chains().stream()
                .map(chain -> chain.mentions().stream().map(Markable::span).toList())
                .toList();
    }
}
