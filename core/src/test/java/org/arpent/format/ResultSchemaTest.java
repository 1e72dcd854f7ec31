package org.arpent.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.support.io.Json;
import org.junit.jupiter.api.Test;

class ResultSchemaTest {
    private static final Resolution RESULT = Resolver.bundled("en")
            .resolve("🙂 Hello. Lea waved at the baker. She left.")
            .withWarnings(List.of("a warning"));

    @Test
    void countsCodePoints() {
        List<Json> mentions = new Json("", ResultSchema.values(RESULT))
                .get("entities").list().stream()
                        .flatMap(entity -> entity.get("mentions").list().stream())
                        .filter(mention -> mention.get("text").text().equals("Lea"))
                        .toList();
        assertThat(mentions).extracting(mention -> mention.get("start").value()).containsExactly(9);
        assertThat(RESULT.codePointOffset(RESULT.document().text().indexOf("Lea")))
                .isEqualTo(9);
    }

    @Test
    void givesValuesOfTheTypesThatItDeclares() {
        assertThat(ResultSchema.values(RESULT)).containsOnlyKeys("id", "language", "text", "entities", "warnings");
        check(ResultSchema.fields(), ResultSchema.values(RESULT));
    }

    private static void check(List<ResultSchema.Field> fields, Map<?, ?> object) {
        object.forEach((name, value) -> {
            ResultSchema.Field field = fields.stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElseThrow();
            for (Object item : field.list() ? (List<?>) value : List.of(value)) {
                switch (field.type()) {
                    case STRING -> assertThat(item).isInstanceOf(String.class);
                    case INTEGER -> assertThat(item).isInstanceOf(Integer.class);
                    case NUMBER -> assertThat(item).isInstanceOf(Double.class);
                    case OBJECT -> check(field.fields(), (Map<?, ?>) item);
                }
            }
        });
    }
}
