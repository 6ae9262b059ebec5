package sparkfit.input.dump;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.TreeLimits;

/** Reads a yarn-site.xml, which gives everything but the number of nodes. */
final class YarnSite {
    /** From yarn-default.xml. */
    private static final List<Map.Entry<String, String>> DEFAULTS = List.of(
            Map.entry(YarnProperties.NODE_MEMORY, "8192"),
            Map.entry(YarnProperties.NODE_CORES, "8"),
            Map.entry(YarnProperties.MINIMUM_MEMORY, "1024"),
            Map.entry(YarnProperties.MAXIMUM_MEMORY, "8192"),
            Map.entry(YarnProperties.MAXIMUM_CORES, "4"));

    private YarnSite() {}

    static Dump read(String text, String file) {
        Node place = Node.mapping("yarn-site.xml", new Origin(file, 1), Map.of());
        Map<String, Node> properties = properties(text, place.origin());
        if (properties.keySet().stream().noneMatch(name -> name.startsWith("yarn."))) {
            throw new ProblemException(place.origin(), "the file sets no yarn.* property, so it is no yarn-site.xml");
        }
        YarnProperties site = new YarnProperties(properties);
        if (site.text("yarn.nodemanager.resource.detect-hardware-capabilities").equalsIgnoreCase("true")
                && (site.get(YarnProperties.NODE_MEMORY).isEmpty()
                        || site.get(YarnProperties.NODE_CORES).isEmpty())) {
            throw place.problem("leaves each node to detect its own size; give the ResourceManager's nodes instead");
        }
        List<String> assumptions = new ArrayList<>();
        for (Map.Entry<String, String> unset : DEFAULTS) {
            if (site.get(unset.getKey()).isEmpty()) {
                properties.put(unset.getKey(), Node.scalar(unset.getKey(), place.origin(), unset.getValue()));
                assumptions.add(unset.getKey() + " is YARN's default of " + unset.getValue());
            }
        }
        DescriptionBuilder cluster = new DescriptionBuilder(place)
                .put("manager", "yarn")
                .put("nodes", site.offer(place).put("allocatable", site.offer(place)))
                .put("yarn", site.allocation(place));
        site.get("yarn.nodemanager.aux-services")
                .ifPresent(services -> cluster.put(
                        "shuffleService", String.valueOf(services.asText().contains("spark"))));
        return new Dump(cluster.node(), Set.of(), assumptions);
    }

    /** As in Hadoop, the last value of a name wins. No DTD is read, and so no entity. */
    private static Map<String, Node> properties(String text, Origin start) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty("jdk.xml.maxElementDepth", TreeLimits.MAX_DEPTH);
        Map<String, Node> properties = new HashMap<>();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            String name = "";
            Node value = Node.scalar("", start, "");
            while (xml.hasNext()) {
                int event = xml.next();
                Origin here = start.at(xml.getLocation().getLineNumber());
                if (event == XMLStreamConstants.START_ELEMENT) {
                    switch (xml.getLocalName()) {
                        case "property" -> {
                            name = "";
                            value = Node.scalar("", here, "");
                        }
                        case "name" -> name = xml.getElementText().strip();
                        case "value" -> value = Node.scalar("", here, xml.getElementText());
                        case "include" ->
                            throw new ProblemException(here, "an included file is not read; copy its properties in");
                        default -> {}
                    }
                } else if (event == XMLStreamConstants.END_ELEMENT
                        && xml.getLocalName().equals("property")) {
                    properties.put(name, value.under(name, value.origin()));
                }
            }
        } catch (XMLStreamException broken) {
            throw new ProblemException(
                    broken.getLocation() == null
                            ? start
                            : start.at(Math.max(1, broken.getLocation().getLineNumber())),
                    "not valid XML: "
                            + String.valueOf(broken.getMessage())
                                    .replaceFirst("(?s).*Message: ", "")
                                    .strip());
        }
        return properties;
    }
}
