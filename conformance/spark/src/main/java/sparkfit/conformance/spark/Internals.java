package sparkfit.conformance.spark;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.spark.SecurityManager;
import org.apache.spark.SparkConf;
import org.apache.spark.rpc.RpcAddress;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.rpc.RpcTimeout;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.concurrent.Future;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** What it takes to call Spark's internal classes from Java. */
final class Internals {
    static final String LOOPBACK = "127.0.0.1";
    static final SparkConf DEFAULTS = new SparkConf(false);
    static final SecurityManager SECURITY =
            new SecurityManager(DEFAULTS, Option.empty(), SecurityManager.$lessinit$greater$default$3());

    private Internals() {}

    static <T> Seq<T> seq(List<T> items) {
        return CollectionConverters.asScala(items).toList();
    }

    static <K, V> scala.collection.immutable.Map<K, V> map(Map<K, V> entries) {
        return scala.collection.immutable.Map$.MODULE$.from(CollectionConverters.asScala(entries));
    }

    /** Sets a private field, whose name Scala may have prefixed with its class's. */
    static void write(Object target, String name, Object value) {
        Field field = Stream.of(target.getClass().getDeclaredFields())
                .filter(each -> each.getName().equals(name) || each.getName().endsWith("$$" + name))
                .findFirst()
                .orElseThrow(() -> new LinkageError(target.getClass() + " has no field " + name));
        try {
            FieldUtils.writeField(field, target, value, true);
        } catch (IllegalAccessException denied) {
            throw new LinkageError(field.toString(), denied);
        }
    }

    /** A worker or driver that is not there: it drops every message, and answers 0 to every question. */
    static RpcEndpointRef absentPeer(int port) {
        return new RpcEndpointRef(DEFAULTS) {
            @Override
            public RpcAddress address() {
                return RpcAddress.apply(LOOPBACK, port);
            }

            @Override
            public String name() {
                return "absent";
            }

            @Override
            public void send(Object message) {}

            @Override
            @SuppressWarnings("unchecked") // The one question is for the last executor id.
            public <T> Future<T> ask(Object message, RpcTimeout timeout, ClassTag<T> type) {
                return (Future<T>) Future.successful(0);
            }
        };
    }
}
