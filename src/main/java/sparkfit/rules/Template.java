package sparkfit.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import sparkfit.spark.Size;

/** Fills the braces of a rule's message, as {@link sparkfit.facts.Report} describes. */
public final class Template {
    private Template() {}

    public static String fill(String template, Object... values) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Object value : values) {
            int open = template.indexOf('{', from);
            int close = open < 0 ? -1 : template.indexOf('}', open);
            if (close < 0) {
                break;
            }
            text.append(template, from, open).append(print(template.substring(open + 1, close), value));
            from = close + 1;
        }
        return text.append(template, from, template.length()).toString();
    }

    /** {@code a, b and c}. */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    private static String print(String word, Object value) {
        if (value instanceof Boolean first && word.contains("|")) {
            return word.split("\\|", 2)[first ? 0 : 1];
        }
        if (!(value instanceof Number number)) {
            return String.valueOf(value);
        }
        double amount = number.doubleValue();
        return switch (word) {
            case "" -> number(amount);
            case "size" -> size(amount);
            case "duration" -> duration(amount);
            default -> number(amount) + " " + word + (amount == 1 ? "" : "s");
        };
    }

    /** Exact below 100g, where a mebibyte can decide whether an executor fits. */
    private static String size(double mib) {
        long whole = Math.round(mib);
        return whole < 100 * 1024 ? Size.format(whole) : number(mib / 1024) + (Double.isFinite(mib) ? "g" : " memory");
    }

    private static String duration(double ms) {
        double seconds = ms / 1000;
        if (seconds < 1) {
            return ms < 1 ? "under 1 ms" : Math.round(ms) + " ms";
        }
        if (seconds < 120) {
            return number(seconds) + " s";
        }
        return seconds < 7200 ? number(seconds / 60) + " min" : number(seconds / 3600) + " h";
    }

    private static String number(double amount) {
        if (!Double.isFinite(amount)) {
            return amount > 0 ? "unlimited" : Double.toString(amount);
        }
        if (amount == Math.rint(amount) || Math.abs(amount) >= 20) {
            return Long.toString(Math.round(amount));
        }
        return BigDecimal.valueOf(amount)
                .setScale(Math.abs(amount) < 1 ? 2 : 1, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
