package sparkfit.conformance.minihdfs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.hdfs.MiniDFSCluster;

/**
 * Runs HDFS on loopback until it is ended. It copies the folder that is named first to {@code /logs}, and then writes
 * its address to the file that is named second.
 */
public final class MiniHdfs {
    private MiniHdfs() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Configuration conf = new Configuration();
        // So that the larger logs span several blocks.
        conf.set("dfs.blocksize", "1m");
        MiniDFSCluster cluster = new MiniDFSCluster.Builder(conf, new File("hdfs-data")).build();
        cluster.waitActive();
        FileUtil.copy(new File(args[0]), cluster.getFileSystem(), new org.apache.hadoop.fs.Path("/logs"), false, conf);
        Path draft = Files.writeString(Path.of(args[1] + ".new"), "hdfs://127.0.0.1:" + cluster.getNameNodePort());
        Files.move(draft, Path.of(args[1]));
        Thread.currentThread().join();
    }
}
