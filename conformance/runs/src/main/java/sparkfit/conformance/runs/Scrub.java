package sparkfit.conformance.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import sparkfit.conformance.model.Wire;

/** Copies a rolling log of one part to a single file, less what tells of the machine and its user. */
public final class Scrub {
    private static final List<String> EMPTIED = List.of(
            "JVM Information", "Hadoop Properties", "System Properties", "Classpath Entries", "Log Urls", "Attributes");
    private static final Pattern ABSOLUTE_PATH = Pattern.compile("(?<=[\"\\s:=,])/+[\\w.-]+(/[\\w.*-]+)+/?");

    private Scrub() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Path part = folder.resolve(folder.getFileName().toString().replace("eventlog_v2_", "events_1_") + ".zstd");
        try (InputStream in = new ZstdInputStream(Files.newInputStream(part));
                OutputStream out = new ZstdOutputStream(Files.newOutputStream(Path.of(args[1])), 19)) {
            for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
                out.write((scrubbed(line) + "\n").getBytes(UTF_8));
            }
        }
    }

    private static String scrubbed(String line) throws IOException {
        JsonNode event = Wire.JSON.readTree(line);
        for (String field : EMPTIED) {
            event.findParents(field).forEach(parent -> ((ObjectNode) parent).putObject(field));
        }
        event.findParents("User").forEach(parent -> ((ObjectNode) parent).put("User", "user"));
        return ABSOLUTE_PATH.matcher(Wire.JSON.writeValueAsString(event)).replaceAll("/path");
    }
}
