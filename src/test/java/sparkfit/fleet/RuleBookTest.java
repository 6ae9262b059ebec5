package sparkfit.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleBookTest {
    @TempDir
    Path folder;

    @Test
    void aClusterTravelsWithTheDumpThatItNames() throws IOException {
        Path dump = write("yarn-site.xml", """
                <configuration>
                  <property><name>yarn.nodemanager.resource.memory-mb</name><value>8192</value></property>
                  <property><name>yarn.nodemanager.resource.cpu-vcores</name><value>8</value></property>
                </configuration>
                """);
        Path cluster = write("cluster.yaml", "cluster: {dump: yarn-site.xml, nodes: {count: 3}}");
        RuleBook book = RuleBook.read(List.of(), List.of(), cluster);
        Files.delete(dump);
        Files.delete(cluster);

        Outcome.Audited run = (Outcome.Audited) Judge.of(book).outcomeOf(Runs.of("orders", 0, 10));

        // Its 10g executors are larger than the dump's nodes.
        assertThat(run.rules()).contains("container-too-large");
        assertThat(Judge.of(book)).isSameAs(Judge.of(book));
    }

    @Test
    void aFileThatCannotTravelIsRefused() throws IOException {
        Path cluster = write("cluster.yaml", "cluster:\n  dump: " + folder.resolve("yarn-site.xml"));

        assertThatThrownBy(() -> RuleBook.read(List.of(), List.of(), cluster))
                .hasMessageStartingWith(cluster + ":2: ")
                .hasMessageContaining("must be a relative path");
    }

    @Test
    void aMistakeIsToldAtTheUsersOwnFile() throws IOException {
        Path policy = write("policy.yaml", "\uFEFFheap: {max: 8g}\r\ncolours: 3\r\n");
        RuleBook book = RuleBook.read(List.of(), List.of(policy), null);

        assertThatThrownBy(() -> Judge.of(book)).hasMessageStartingWith(policy + ":2: unknown policy key colours");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
