package sparkfit;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks JSON against a schema. */
public final class Schemas {
    private static final JsonSchemaFactory FACTORY = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);

    private Schemas() {}

    public static Path published(String name) {
        return Path.of("docs/schemas", name + ".schema.json");
    }

    public static List<String> mistakes(String name, JsonNode value) throws IOException {
        try (InputStream schema = Files.newInputStream(published(name))) {
            return mistakes(schema, value);
        }
    }

    public static List<String> mistakes(InputStream schema, JsonNode value) {
        return FACTORY.getSchema(schema).validate(value).stream()
                .map(Object::toString)
                .toList();
    }
}
