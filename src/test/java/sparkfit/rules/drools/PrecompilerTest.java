package sparkfit.rules.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kie.api.KieServices;
import org.kie.api.runtime.KieSession;
import sparkfit.facts.Config;
import sparkfit.input.description.Description;
import sparkfit.input.job.ParsedJob;
import sparkfit.rules.RuleFile;

class PrecompilerTest {
    private static final String HEADER = "package acme\nimport sparkfit.facts.*\n";

    @Test
    void aFileThatCannotBeCompiledFailsTheBuild(@TempDir Path rules, @TempDir Path classes) throws IOException {
        Files.writeString(rules.resolve("odd.drl"), HEADER + "rule odd when Shape(coers > 4) then end");

        assertThatThrownBy(() -> Precompiler.main(new String[] {rules.toString(), classes.toString()}))
                .hasMessageContaining("odd.drl cannot be precompiled");
    }

    /** {@code ConditionsTest} holds the other compiler to the same. */
    @Test
    void anUnsetNumberIsBelowEveryOther() {
        String rules = Stream.of("<", "<=", "==", "!=", ">=", ">")
                .map(operator -> "rule \"%s\" when Config(number(\"spark.cores.max\") %s 0) then end\n"
                        .formatted(operator, operator))
                .collect(Collectors.joining());
        ParsedJob job =
                Description.parse("job: {name: plain}", "job.yaml").jobs().get(0);
        KieSession session = KieServices.get()
                .newKieContainer(Precompiler.compile(new RuleFile("rules.drl", HEADER + rules, false))
                        .getReleaseId())
                .newKieSession();
        List<String> holding = new ArrayList<>();

        session.insert(new Config(job.job(), job.cluster(), Map.of(), Set.of()));
        session.fireAllRules(match -> holding.add(match.getRule().getName()));

        assertThat(holding).containsExactlyInAnyOrder("<", "<=", "!=");
    }
}
