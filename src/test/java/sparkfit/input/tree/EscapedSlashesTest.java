package sparkfit.input.tree;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.scanner.ScannerImpl;

class EscapedSlashesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "s3:\\/\\/logs" | s3://logs
            "a\\\\/b"       | a\\/b
            "a\\\\\\/b"     | a\\/b
            'a\\/b'         | a\\/b
            a\\\\\\/b       | a\\\\\\/b
            """)
    void aSlashIsEscapedOnlyInDoubleQuotes(String written, String meant) {
        assertThat(YamlTree.documents(written, "file.yaml").get(0).text()).isEqualTo(meant);
        assertThat(ScannerImpl.ESCAPE_REPLACEMENTS).doesNotContainKey('/');
    }
}
