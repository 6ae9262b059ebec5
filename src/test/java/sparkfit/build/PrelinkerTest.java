package sparkfit.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrelinkerTest {
    @Test
    void codeMeansTheSameWithNothingLeftToLink(@TempDir Path folder) throws Exception {
        Path jar = folder.resolve("specimen.jar");
        try (FileSystem entries = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.createDirectories(entries.getPath("sparkfit/build"));
            for (Class<?> type : Specimen.class.getNestMembers()) {
                try (InputStream code = Specimen.class.getResourceAsStream("/" + entry(type))) {
                    Files.copy(code, entries.getPath(entry(type)));
                }
            }
        }

        Prelinker.main(new String[] {jar.toString()});

        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null);
                FileSystem entries = FileSystems.newFileSystem(jar)) {
            Object linked =
                    loader.loadClass(Specimen.class.getName()).getConstructor().newInstance();
            assertThat(((Supplier<?>) linked).get())
                    .isEqualTo(new Specimen().get())
                    .isEqualTo(List.of(
                            11L,
                            8.5,
                            3L,
                            97,
                            4L,
                            9,
                            'b',
                            2,
                            "hello you",
                            7L,
                            true,
                            "1|cnull\1true2.5[1]",
                            true,
                            false,
                            2 * 31 * 31 + 'a'));
            for (Class<?> type : Specimen.class.getNestMembers()) {
                assertThat(Files.readString(entries.getPath(entry(type)), ISO_8859_1))
                        .doesNotContain("LambdaMetafactory", "StringConcatFactory");
            }
        }
    }

    private static String entry(Class<?> type) {
        return type.getName().replace('.', '/') + ".class";
    }
}
