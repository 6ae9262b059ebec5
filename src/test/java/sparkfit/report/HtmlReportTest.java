package sparkfit.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static sparkfit.cli.Repository.CLUSTER;
import static sparkfit.cli.Repository.FAT;
import static sparkfit.cli.Repository.SOUND;
import static sparkfit.cli.Repository.TOO_LARGE;
import static sparkfit.cli.Repository.named;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import sparkfit.Advisor;
import sparkfit.cli.Repository;
import sparkfit.cli.Run;

class HtmlReportTest {
    private static final String HOSTILE = "</script><script>document.head.remove()</script><!--<img>";
    private static final String NAMES = "#jobs th[scope=row]";

    private static ChromeDriver browser;

    @TempDir
    Path root;

    private Repository repository;

    @BeforeAll
    static void startBrowser() {
        browser = Browser.start().orElse(null);
        if (browser == null) {
            System.err.println(
                    "Skipping the tests of the HTML report: they need chromium and chromedriver on the PATH.");
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @BeforeEach
    void writeJobs() {
        assumeTrue(browser != null);
        repository = new Repository(root);
        repository.write("fat.yaml", CLUSTER + FAT + "  labels: {team: payments}\n");
        repository.write("large.yaml", CLUSTER.replace("{nodes", "{shared: false, nodes") + TOO_LARGE);
        repository.write("sound.yaml", CLUSTER + SOUND);
    }

    @AfterEach
    void thePageRanCleanlyAndAskedForNothing() {
        if (browser != null) {
            assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
            assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
                    .isEqualTo(0L);
        }
    }

    @Test
    void sortsAndFilters() {
        open(repository.audit("--format", "html"));
        assertThat(texts(NAMES)).containsExactly("large", "fat", "sound");

        button("Job").click();
        assertThat(texts(NAMES)).containsExactly("fat", "large", "sound");
        button("Job").click();
        assertThat(texts(NAMES)).containsExactly("sound", "large", "fat");

        find("#chart [value=fat-executor]").click();
        assertThat(texts(NAMES)).containsExactly("large", "fat");
        find("#search").sendKeys("team=PAY");
        assertThat(texts(NAMES)).containsExactly("fat");
        find("#severity").sendKeys("error");
        assertThat(texts("#count")).containsExactly("0 jobs");
    }

    @Test
    void aJobIsOpenedAndItsFlagsCopiedByKeyboardAlone() {
        open(repository.audit("--format", "html"));

        tabTo("large");
        new Actions(browser).sendKeys(Keys.ENTER).perform();
        tabTo("Copy flags");
        new Actions(browser).sendKeys(Keys.SPACE).perform();

        browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
        button("Copied");
        browser.manage().timeouts().implicitlyWait(Duration.ZERO);
        assertThat(texts(".conf .changed")).contains("spark.executor.cores 16 5", "spark.executor.memory 60g 19g");
        assertThat(texts(".executor")).containsExactly("19g", "19g", "19g");
        Keys paste = System.getProperty("os.name").startsWith("Mac") ? Keys.COMMAND : Keys.CONTROL;
        find("#search").sendKeys(Keys.chord(paste, "v"));
        assertThat(find("#search").getDomProperty("value")).contains("--num-executors 17", "--executor-cores 5");
    }

    @Test
    void markupInANameOrAProblemStaysText() {
        repository.write("hostile.yaml", CLUSTER + named(HOSTILE, FAT));
        repository.write("<b>.yaml", "job:\n  <i>: 1\n");

        open(repository.audit("--format", "html"));

        assertThat(texts(NAMES)).contains(HOSTILE);
        assertThat(find("#problems li").getText()).contains("<b>.yaml:2", "<i>");
        assertThat(browser.getTitle()).isEqualTo("sparkfit report");
    }

    @Test
    void aLoneJobHidesNoFileThatWasNotReadAndTurnsNoTextAround() {
        repository.write("lone/job.yaml", named("a\\u202Eb", FAT));
        repository.write("lone/etl.py", "builder.config('spark.executor.memory', '60g')\n");

        open(Run.of("audit", root.resolve("lone"), "--format", "html"));

        assertThat(texts(NAMES)).containsExactly("a?b");
        assertThat(find("#remarks").getText()).contains("etl.py:1");
    }

    @Test
    void adviseShowsItsJobAtOnce() {
        open(Run.of("advise", root.resolve("large.yaml"), "--format", "html"));

        assertThat(find("#single").getText())
                .contains("container-too-large", "17 × 5 cores, 19g + 2g", "3 executors of 21g");
        assertThat(find("#fleet").isDisplayed()).isFalse();
    }

    @Test
    void tenThousandJobsAreDrawnAPageAtATime() throws IOException {
        Advisor advisor = Advisor.builder().build();
        Path page = root.resolve("report.html");
        try (OutputStream out = Files.newOutputStream(page)) {
            new HtmlReport(out, advisor.rules())
                    .writeAll(Collections.nCopies(
                            10_000, advisor.advise(root.resolve("fat.yaml")).get(0)));
        }

        browser.get(page.toUri().toString());
        button("Next").click();

        assertThat(texts("#count")).containsExactly("101 to 200 of 10,000 jobs");
        assertThat(browser.findElements(By.cssSelector(NAMES))).hasSize(100);
    }

    private void open(Run run) {
        browser.get(repository.write("report.html", run.out()).toUri().toString());
    }

    private static void tabTo(String text) {
        for (int presses = 0;
                presses < 40 && !browser.switchTo().activeElement().getText().equals(text);
                presses++) {
            new Actions(browser).sendKeys(Keys.TAB).perform();
        }
        assertThat(browser.switchTo().activeElement().getText()).isEqualTo(text);
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static WebElement button(String text) {
        return browser.findElement(By.xpath("//button[.='" + text + "']"));
    }

    private static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }
}
