package org.arpent.model;

import static org.arpent.support.io.Json.object;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.encoder.Windowing;
import org.arpent.analysis.evidence.EncoderSettings;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.Template;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.LinkModel;
import org.arpent.support.io.Json;

/** The readable part of a model file. */
record Manifest(Json json) {
    /** Its first field, which tells a model from any other zip and gives the version of the format. */
    static final String MARK = "arpent-model";

    static byte[] write(Model model, Set<String> components, Map<String, String> checksums) {
        LinkModel links = model.links();
        Candidates.Window window = links.window();
        Card card = model.card();
        Map<String, Object> fields = new LinkedHashMap<>(object(
                MARK,
                ModelFile.FORMAT,
                "components",
                components.stream().sorted().toList()));
        EncoderSettings encoder = model.encoder();
        if (encoder != null) {
            fields.put("encoder", fieldsOf(encoder, window));
        }
        fields.putAll(object(
                "language",
                model.language(),
                "licence",
                card.licence(),
                "notes",
                card.notes(),
                "scheme",
                object(
                        "singletons",
                        model.singletons(),
                        "types",
                        model.detector().labels()),
                "settings",
                card.settings(),
                "data",
                card.data().stream().map(Manifest::fieldsOf).toList(),
                "scores",
                card.scores(),
                "learner",
                links.learner(),
                "decoder",
                model.decoder(),
                "calibration",
                object(
                        "slope",
                        model.calibration().slope(),
                        "intercept",
                        model.calibration().intercept()),
                "window",
                object(
                        "pronouns",
                        window.forPronouns(),
                        "others",
                        window.forOthers(),
                        "entity",
                        window.perEntity(),
                        "selective",
                        window.selective(),
                        "ahead",
                        window.ahead()),
                "templates",
                object(
                        "mention",
                                links.features().ofMention().stream()
                                        .map(Template::name)
                                        .toList(),
                        "pair",
                                links.features().ofPair().stream()
                                        .map(Template::name)
                                        .toList()),
                "hierarchy",
                fieldsOf(links.tree()),
                "crc32",
                checksums));
        return Json.toBytes(fields);
    }

    private static Map<String, Object> fieldsOf(EncoderSettings encoder, Candidates.Window window) {
        EncoderId id = encoder.id();
        Windowing windowing = encoder.windowing();
        Map<String, Object> fields =
                new LinkedHashMap<>(object("name", id.name(), "revision", id.revision(), "sha256", id.sha256()));
        fields.putAll(object("layers", encoder.layers(), "window", windowing.size(), "context", windowing.context()));
        fields.putAll(object(
                "skipped",
                List.copyOf(windowing.skipped()),
                "counterparts",
                encoder.counterparts(),
                "similar",
                window.similar()));
        return fields;
    }

    private static Map<String, Object> fieldsOf(Card.Data data) {
        return object(
                "role", data.role(), "documents", data.documents(), "words", data.words(), "sha256", data.sha256());
    }

    private static Map<String, Object> fieldsOf(Node node) {
        LinkCounts counts = node.counts();
        Map<String, Object> fields =
                object("value", node.value(), "tp", counts.tp(), "fp", counts.fp(), "fn", counts.fn());
        if (!node.children().isEmpty()) {
            fields.put("indicator", node.indicator());
            fields.put(
                    "children", node.children().stream().map(Manifest::fieldsOf).toList());
        }
        return fields;
    }

    String text(String field) {
        return json.get(field).text();
    }

    boolean singletons() {
        return json.get("scheme").get("singletons").flag();
    }

    Map<String, String> checksums() {
        return json.get("crc32").map(Json::text);
    }

    Card card() {
        return new Card(
                json.get("settings").map(Json::text),
                json.get("data")
                        .list(data -> new Card.Data(
                                data.get("role").text(),
                                data.get("documents").number().intValue(),
                                data.get("words").number().longValue(),
                                data.get("sha256").text())),
                json.get("scores").map(score -> score.number().doubleValue()),
                text("licence"),
                json.get("notes").list(Json::text));
    }

    Calibration calibration() {
        Json calibration = json.get("calibration");
        return new Calibration(
                calibration.get("slope").number().doubleValue(),
                calibration.get("intercept").number().doubleValue());
    }

    Candidates.Window window() {
        Json window = json.get("window");
        return new Candidates.Window(
                window.get("pronouns").number().intValue(),
                window.get("others").number().intValue(),
                window.get("entity").number().intValue(),
                window.has("selective") && window.get("selective").flag(),
                json.has("encoder")
                        ? json.get("encoder").get("similar").number().intValue()
                        : 0,
                window.has("ahead") ? window.get("ahead").number().intValue() : 0);
    }

    EncoderSettings encoder() {
        Json encoder = json.get("encoder");
        return new EncoderSettings(
                new EncoderId(
                        encoder.get("name").text(),
                        encoder.get("revision").text(),
                        encoder.get("sha256").text()),
                encoder.get("layers").number().intValue(),
                new Windowing(
                        encoder.get("window").number().intValue(),
                        encoder.get("context").number().intValue(),
                        encoder.has("skipped")
                                ? Set.copyOf(encoder.get("skipped").list(Json::text))
                                : Set.of()),
                encoder.has("counterparts")
                        ? encoder.get("counterparts").map(words -> words.list(Json::text))
                        : Map.of());
    }

    FeatureSet features() {
        Json templates = json.get("templates");
        return FeatureSet.named(
                templates.get("mention").list(Json::text), templates.get("pair").list(Json::text));
    }

    Node tree() {
        return node(json.get("hierarchy"));
    }

    private static Node node(Json node) {
        LinkCounts counts = new LinkCounts(
                node.get("tp").number().longValue(),
                node.get("fp").number().longValue(),
                node.get("fn").number().longValue());
        return node.has("children")
                ? new Node(
                        node.get("value").text(),
                        counts,
                        node.get("indicator").text(),
                        node.get("children").list(Manifest::node))
                : new Node(node.get("value").text(), counts, "", List.of());
    }
}
