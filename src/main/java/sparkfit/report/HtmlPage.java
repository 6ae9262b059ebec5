package sparkfit.report;

import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;
import sparkfit.files.Resource;

/** The frame of every HTML report. Its policy forbids every request, and every style and script but its own. */
public final class HtmlPage {
    private HtmlPage() {}

    /** All four parts are markup or code, so users' text in them must be escaped already. */
    public static String of(String title, String moreStyle, String script, String body) {
        String style = Resource.text(HtmlPage.class, "report.css") + moreStyle;
        return Resource.text(HtmlPage.class, "page.html")
                .replace("@TITLE@", title)
                .replace("@STYLE_HASH@", hash(style))
                .replace("@SCRIPT_HASH@", script.isEmpty() ? "none" : hash(script))
                .replace("@STYLE@", style)
                .replace("@BODY@\n", body + (script.isEmpty() ? "" : "<script>" + script + "</script>\n"));
    }

    private static String hash(String text) {
        return "sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(text));
    }
}
