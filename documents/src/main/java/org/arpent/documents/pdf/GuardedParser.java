package org.arpent.documents.pdf;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.zip.InflaterInputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.FilterFactory;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.PDPage;
import org.arpent.format.extract.PackedFile;

/**
 * PDFBox's parser, which unpacks a stream whole whatever its size, and passes over damage without a word. This one
 * measures each stream before PDFBox unpacks it, and refuses a page whose text may be lost.
 */
final class GuardedParser extends PDFParser {
    private static final long CORRUPT = -1;

    /** To draw an empty form takes about as long as to read this many bytes of instructions. */
    private static final int FORM_COST = 200;

    private final PackedFile file;

    /** The unpacked size of each stream, or {@link #CORRUPT}. */
    private final IdentityHashMap<COSStream, Long> sizes = new IdentityHashMap<>();

    private long drawn;

    GuardedParser(RandomAccessRead source, PackedFile file) throws IOException {
        super(source);
        this.file = file;
    }

    /** Throws unless all of a page's instructions are there and sound. */
    void checkContents(PDPage page, int number) throws IOException {
        if (page.getCOSObject().getItem(COSName.CONTENTS) == null) {
            return;
        }
        COSBase contents = page.getCOSObject().getDictionaryObject(COSName.CONTENTS);
        for (int i = 0; i < (contents instanceof COSArray parts ? parts.size() : 1); i++) {
            COSBase part = contents instanceof COSArray parts ? parts.getObject(i) : contents;
            if (!(part instanceof COSStream stream) || size(stream) == CORRUPT) {
                throw file.damaged("page " + number + " cannot be read");
            }
            checkDrawn(stream);
        }
    }

    /** Counts a stream each time that it is drawn, since a small file can draw a form twice in a form that is drawn twice, and so on. */
    void checkDrawn(COSStream stream) throws IOException {
        if (size(stream) == CORRUPT) {
            throw file.damaged("a part of a page cannot be read");
        }
        drawn += size(stream) + FORM_COST;
        file.checkExpansion(drawn, fileLen);
    }

    /** Objects come through here once they are decrypted. Images are never unpacked. */
    @Override
    protected synchronized COSBase parseObjectDynamically(COSObjectKey key, boolean uncompressed) throws IOException {
        COSBase object = super.parseObjectDynamically(key, uncompressed);
        if (object instanceof COSStream stream && !COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE))) {
            size(stream);
        }
        return object;
    }

    /** The table of objects is read before any object, and is never encrypted. */
    @Override
    protected COSStream parseCOSStream(COSDictionary dictionary) throws IOException {
        COSStream stream = super.parseCOSStream(dictionary);
        if (COSName.XREF.equals(dictionary.getCOSName(COSName.TYPE))) {
            size(stream);
        }
        return stream;
    }

    private long size(COSStream stream) throws IOException {
        Long size = sizes.get(stream);
        if (size == null) {
            size = measure(stream);
            sizes.put(stream, size);
        }
        return size;
    }

    private long measure(COSStream stream) throws IOException {
        COSBase named = stream.getFilters();
        List<? extends COSBase> filters =
                named instanceof COSArray chain ? chain.toList() : named == null ? List.of() : List.of(named);
        InputStream in = stream.createRawInputStream();
        long size = stream.getLength();
        for (int i = 0; i < filters.size(); i++) {
            ByteArrayOutputStream next = new ByteArrayOutputStream();
            Meter out = new Meter(i + 1 < filters.size() ? next : OutputStream.nullOutputStream(), stream.getLength());
            if (!(filters.get(i) instanceof COSName filter) || !unpack(in, filter, stream, i, out)) {
                return CORRUPT;
            }
            in = new ByteArrayInputStream(next.toByteArray());
            size = out.size;
        }
        return size;
    }

    /** Tells whether the data was sound. Java's inflater checks the checksum, which PDFBox's does not. */
    private static boolean unpack(InputStream in, COSName filter, COSStream stream, int index, Meter out) {
        try (InputStream inflated = new InflaterInputStream(in)) {
            if (filter.equals(COSName.FLATE_DECODE)) {
                inflated.transferTo(out);
            } else {
                FilterFactory.INSTANCE.getFilter(filter).decode(in, out, stream, index);
            }
            return true;
        } catch (EOFException noChecksum) {
            // Some producers leave it out, and every viewer shows their pages.
            return true;
        } catch (IOException corrupt) {
            return false;
        }
    }

    /** Counts what is written, and throws once that is out of all proportion. */
    private final class Meter extends OutputStream {
        private final OutputStream out;
        private final long packed;
        private long size;

        Meter(OutputStream out, long packed) {
            this.out = out;
            this.packed = packed;
        }

        @Override
        public void write(int b) throws IOException {
            file.checkExpansion(++size, packed);
            out.write(b);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            size += length;
            file.checkExpansion(size, packed);
            out.write(bytes, offset, length);
        }
    }
}
