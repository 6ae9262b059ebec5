package sparkfit.fix;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.PatchFailedException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.Fuzz;
import sparkfit.input.job.FileName;
import sparkfit.spark.Secrets;

class DiffTest {
    @Test
    void showsThreeLinesAroundAnEditAndKeepsEachLineEnd() {
        String above = "#\n".repeat(1000) + "a\r\nb\r\nc\r\n";

        assertThat(Diff.unified("f", above + "old", above + "new")).isEqualTo("""
                        --- f
                        +++ f
                        @@ -1001,4 +1001,4 @@
                         a\r
                         b\r
                         c\r
                        -old
                        \\ No newline at end of file
                        +new
                        \\ No newline at end of file
                        """);
    }

    /** Each job has one line changed and one added, so the texts drift apart by far more than a window. */
    @Test
    void showsOnlyTheEditedLinesOfManyLikeJobs() {
        String job = "---\njob:\n  conf:\n    cores: %s\n    heap: 8g\n";
        String before = job.formatted(16).repeat(2000);
        String after = (job.formatted(5) + "    overhead: 2g\n").repeat(2000);

        assertThat(Diff.unified("f", before, after).lines().skip(2).filter(line -> line.matches("[-+].*")))
                .hasSize(3 * 2000)
                .containsOnly("-    cores: 16", "+    cores: 5", "+    overhead: 2g");
    }

    @Test
    void appliesAsAPatchWhateverTheEdits() throws PatchFailedException {
        Random random = Fuzz.random();
        for (int run = 0; run < Fuzz.rounds(30); run++) {
            List<String> old = anyLines(random, 1500);
            List<String> edited = new ArrayList<>(old);
            for (int edit = random.nextInt(20); edit >= 0; edit--) {
                int start = random.nextInt(edited.size());
                int most = random.nextInt(10) == 0 ? 600 : 3;
                edited.subList(start, Math.min(edited.size(), start + random.nextInt(most)))
                        .clear();
                edited.addAll(start, anyLines(random, 1 + random.nextInt(most)));
            }
            String diff = Diff.unified("f", String.join("\n", old) + "\n", String.join("\n", edited) + "\n");

            assertThat(UnifiedDiffUtils.parseUnifiedDiff(diff.lines().toList()).applyTo(old))
                    .isEqualTo(edited);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  --conf 'spark.db.password=one\n  hunter2' \\\n",
                "  --conf \"spark.db.password=one\nit's \\\"\n\nhunter2\nhunter2\" \\\n",
                "  --password \\\n  'one\nhunter2' \\\n",
                "spark.db.password=one\\\ntwo\\\nhunter2\n",
                "TOKEN=$(cat <<-'END-OF.KEY'\nhunter2\nEND-OF.KEY\n)\n",
                "export TOKEN=$(echo \\\none \\\nhunter2)\n",
                "cat > secrets.conf <<EOF\nspark.executor.user bob\ndb.login hunter2\nEOF\n",
                "mysql -u bob -p\"one\nhunter2\"\n",
                "read -r PASSWORD<<'1EOF'\nhunter2\n1EOF\n",
                "# the password\nX='one\nhunter2'\n",
                "--conf spark.db.password='one spark.foo.hunter2'\n",
                "API_TOKENS=(\none\nhunter2\n)\n",
                "PASSWORD=$'it\\'s\none\nhunter2'\n",
                "-----BEGIN PRIVATE KEY-----\nhunter2\n-----END PRIVATE KEY-----\n"
            })
    void hidesEveryLineOfASecretAndNoneAfterIt(String secret) {
        for (String lineEnd : List.of("\n", "\r\n")) {
            String above = ("#\n".repeat(9) + secret).replace("\n", lineEnd);

            assertThat(Diff.unified("f", above + "old", above + "new"))
                    .doesNotContain("hunter2")
                    .contains("-old", "+new");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# don't write a password here\n",
                "token: x # it's long\n",
                "spark.db.password=it's\n",
                "spark.db.password='x\nspark.yarn.queue=etl\n",
                "spark.db.password: ab<<cd\n",
                "TOKEN=x\nMEM=$((1 << 4))\n",
                "TOKEN=x # see cat <<EOF\n",
                "export TOKEN=x\nbash <<EOF\n",
                "ssh -p 22 edge <<EOF\n/opt/spark/bin/spark-submit app.jar\n"
            })
    void whatOnlyResemblesALongSecretHidesNothingBelowIt(String above) {
        assertThat(Diff.unified("f.yaml", above + "old", above + "new")).contains("-old", "+new");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TOKEN=x\nMEM=$((1 << 4))\n",
                "TOKEN=x # see cat <<EOF\n",
                "export TOKEN=x\nbash <<EOF\n",
                "ssh -p 22 edge <<EOF\n/opt/spark/bin/spark-submit app.jar\n"
            })
    void inAScriptOnlyASecretsOwnHereDocumentIsHidden(String above) {
        assertThat(Diff.unified("f.sh", above + "old", above + "new")).contains("-old", "+new");
    }

    @Test
    void inAPropertiesFileEveryBackslashContinuesTheSecret() {
        String above = "spark.db.password=one \\\ntwo \\\nhunter2\n";

        assertThat(Diff.unified("job.conf", above + "old", above + "new"))
                .doesNotContain("two", "hunter2")
                .contains("-old", "+new");
    }

    @Test
    void masksALineAlikeWhicheverOthersAreShown() {
        List<String> kinds = List.of(
                "password: |",
                "  token:",
                "    x",
                "  x",
                "x",
                "",
                "  value: x",
                "login --password \\",
                "--conf a=b",
                "pwd='x",
                "x'",
                "x\\",
                "-----BEGIN",
                "-----END",
                "-----END");
        Random random = Fuzz.random();
        for (int run = 0; run < Fuzz.rounds(500); run++) {
            List<String> lines = random.ints(20, 0, kinds.size())
                    .mapToObj(kind -> kinds.get(kind) + "\n")
                    .toList();
            List<String> all =
                    SecretLines.masked(lines, BitSet.valueOf(new long[] {(1 << 20) - 1}), FileName.Kind.SHELL);
            BitSet wanted = new BitSet();
            random.ints(3, 0, 20).forEach(wanted::set);

            assertThat(SecretLines.masked(lines, wanted, FileName.Kind.SHELL))
                    .as("%s", lines)
                    .isEqualTo(IntStream.range(0, 20)
                            .mapToObj(at -> wanted.get(at) ? all.get(at) : Secrets.MASK)
                            .toList());
        }
    }

    private static List<String> anyLines(Random random, int count) {
        return random.ints(count, 0, 30).mapToObj(number -> "line " + number).toList();
    }
}
