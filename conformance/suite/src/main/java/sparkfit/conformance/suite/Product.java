package sparkfit.conformance.suite;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sparkfit.conformance.model.Wire;

/** sparkfit as its users have it: a command that reads a file and prints JSON. */
final class Product {
    private Product() {}

    /** The advice for each case by its name, from one run on one file. */
    static Map<String, Advice> advise(Workspace workspace, List<Case> cases) throws IOException {
        Path descriptions = workspace.output().resolve("cases.yaml");
        Path report = workspace.output().resolve("advice.json");
        List<String> documents = new ArrayList<>();
        for (Case each : cases) {
            documents.add("---\n" + Wire.JSON.writeValueAsString(each.description()));
        }
        Files.write(descriptions, documents);
        ProcessBuilder sparkfit = workspace
                .sparkfit("advise", descriptions.toString(), "--format", "json")
                .redirectOutput(report.toFile());
        int exit = sparkfit.start().onExit().join().exitValue();
        if (exit != 0) {
            throw new IOException("sparkfit exited with " + exit + " on " + descriptions);
        }
        Map<String, Advice> byName = new HashMap<>();
        for (JsonNode job : Wire.JSON.readTree(report.toFile()).required("jobs")) {
            Advice advice = Wire.JSON.treeToValue(job, Advice.class);
            byName.put(advice.name(), advice);
        }
        if (byName.size() != cases.size()) {
            throw new IOException("sparkfit advised on " + byName.size() + " of " + cases.size() + " jobs");
        }
        return byName;
    }
}
