package sparkfit.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import sparkfit.facts.Value;
import sparkfit.spark.Secrets;

/** Takes secret values out of messages, since a rule may quote any setting. */
final class Masking {
    /** Shorter values would match ordinary words and numbers. */
    private static final int SHORTEST = 4;

    private final List<String> secrets = new ArrayList<>();

    Masking(List<Map<String, Value>> confs) {
        for (Map<String, Value> conf : confs) {
            conf.forEach((key, value) -> {
                String text = value.text().trim();
                if (text.length() >= SHORTEST
                        && !text.equals("true")
                        && !text.equals("false")
                        && Secrets.hides(key, text)) {
                    secrets.add(text);
                }
            });
        }
        secrets.sort(Comparator.comparingInt(String::length).reversed());
    }

    String apply(String message) {
        String masked = message;
        for (String secret : secrets) {
            masked = masked.replace(secret, Secrets.MASK);
        }
        return masked;
    }
}
