package org.arpent.onnx;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arpent.analysis.encoder.EncoderException;
import org.arpent.analysis.encoder.EncoderId;

/**
 * An encoder, and the SHA-256 of each file for which one is known: the weights and, for the usual encoders, the two other
 * files and the {@link RowChecksums}.
 */
record Pin(EncoderId id, Map<String, String> checksums) {
    private static final List<Pin> KNOWN = List.of(
            known(
                    new EncoderId(
                            "FacebookAI/roberta-base",
                            "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
                            "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81"),
                    "ef0185e2aae6e06c5f105a285006952c340e20c7dbf43c86ec82601b13fc45e9",
                    "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e",
                    "7974d933e6362558fdb71d3846953277de3311ec1ccb187dd009be6aef829238"),
            known(
                    new EncoderId(
                            "FacebookAI/xlm-roberta-base",
                            "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
                            "6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb"),
                    "d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579",
                    "a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c",
                    "52612963717f5302e669590ad7a5c680ed7fdb02c34b239d57322e217eb238ab"));

    private static Pin known(EncoderId id, String config, String tokeniser, String rows) {
        return new Pin(
                id,
                Map.of(
                        Checkpoint.WEIGHTS,
                        id.sha256(),
                        Checkpoint.CONFIG,
                        config,
                        Checkpoint.TOKENISER,
                        tokeniser,
                        RowChecksums.FILE,
                        rows));
    }

    /** An id comes from a model file, and becomes part of paths and addresses, so it is checked here. */
    static Pin of(EncoderId id) {
        if (!Checksums.isSha256(id.sha256())
                || !(id.isFolder() || (Hub.isName(id.name()) && Checksums.isGitId(id.revision())))) {
            throw new EncoderException(
                    id.name(),
                    "the model names its encoder wrongly, so it is corrupt; copy it again, or train it again");
        }
        return new Pin(
                id,
                KNOWN.stream()
                        .filter(pin -> pin.id.sha256().equals(id.sha256()))
                        .map(Pin::checksums)
                        .findFirst()
                        .orElse(Map.of(Checkpoint.WEIGHTS, id.sha256())));
    }

    /** The revision that Arpent's own models use, if they use an encoder of this name. */
    static Optional<EncoderId> named(String name) {
        return KNOWN.stream().map(Pin::id).filter(id -> id.name().equals(name)).findFirst();
    }

    /** The files that a checkpoint lacks, or has with another checksum. */
    List<String> lacking(Checkpoint checkpoint) throws IOException {
        List<String> lacking = new ArrayList<>();
        for (String name : Checkpoint.FILES) {
            Path file = checkpoint.folder().resolve(name);
            if (!Files.isRegularFile(file) || !accepts(name, file)) {
                lacking.add(name);
            }
        }
        return lacking;
    }

    /** Whether nothing known of the checkpoint's file of this name contradicts it. */
    boolean accepts(String name, Path file) throws IOException {
        String checksum = checksums.get(name);
        return checksum == null || Checksums.matches(file, checksum);
    }

    /** Whether nothing known of the embeddings contradicts these checksums. */
    boolean accepts(RowChecksums rows) {
        String checksum = checksums.get(RowChecksums.FILE);
        return checksum == null || checksum.equals(rows.sha256());
    }
}
