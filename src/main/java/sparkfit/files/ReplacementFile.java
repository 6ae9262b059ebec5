package sparkfit.files;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import org.apache.commons.lang3.SystemUtils;

/** Makes the empty file that will take another's place, with that one's owner, group, mode, ACL and attributes. */
final class ReplacementFile {
    private static final String CP = "/bin/cp";

    private ReplacementFile() {}

    static FileChannel open(Path successor, Path old) throws IOException {
        if (!Files.exists(old)) {
            return FileChannel.open(successor, CREATE_NEW, WRITE);
        }
        // Java has no view of a POSIX ACL. A copy is the one way to carry it over, with all extended attributes.
        Files.copy(old, successor, COPY_ATTRIBUTES);
        keepGroupAndMode(old, successor);
        dropInheritedAcl(old, successor);
        return FileChannel.open(successor, WRITE, TRUNCATE_EXISTING, LinkOption.NOFOLLOW_LINKS);
    }

    /** The copy gets the old group and mode only along with the old owner, and only root can set that. */
    private static void keepGroupAndMode(Path old, Path successor) throws IOException {
        PosixFileAttributeView access = Files.getFileAttributeView(successor, PosixFileAttributeView.class);
        if (access == null) {
            return;
        }
        PosixFileAttributes wanted = Files.readAttributes(old, PosixFileAttributes.class);
        if (!access.readAttributes().permissions().equals(wanted.permissions())) {
            access.setPermissions(wanted.permissions());
        }
        try {
            access.setGroup(wanted.group());
        } catch (FileSystemException notAllowed) {
            // The user is no member of that group.
        }
    }

    /** A new file inherits its folder's default ACL. Java cannot take those entries away, but GNU cp can. */
    private static void dropInheritedAcl(Path old, Path successor) throws IOException {
        if (SystemUtils.IS_OS_LINUX && Files.isExecutable(Path.of(CP))) {
            new ProcessBuilder(CP, "--attributes-only", "--preserve=mode", "--", old.toString(), successor.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
        }
    }
}
