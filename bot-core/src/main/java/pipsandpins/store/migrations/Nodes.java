package pipsandpins.store.migrations;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Changes to a JSON tree. Each throws if the tree is not as it expects. */
final class Nodes {
    static final JsonNodeFactory NEW = JsonNodeFactory.instance;

    private Nodes() {}

    static ObjectNode object(JsonNode parent, String name) {
        return (ObjectNode) parent.required(name);
    }

    static List<ObjectNode> objects(JsonNode parent, String name) {
        return parent.required(name).valueStream().map(ObjectNode.class::cast).toList();
    }

    static JsonNode take(ObjectNode node, String name) {
        return requireNonNull(node.remove(name));
    }

    static void rename(ObjectNode node, String name, String to) {
        node.set(to, take(node, name));
    }

    /** Changes a field if it is there, and otherwise makes it null. */
    static void optional(ObjectNode node, String name, Consumer<ObjectNode> change) {
        if (node.hasNonNull(name)) {
            change.accept(object(node, name));
        } else {
            node.putNull(name);
        }
    }

    static void each(ObjectNode node, String name, UnaryOperator<JsonNode> change) {
        node.set(
                name,
                NEW.arrayNode()
                        .addAll(node.required(name).valueStream().map(change).toList()));
    }

    /** Turns a list of keys with their values into an object. */
    static void pairsToMap(ObjectNode node, String name) {
        JsonNode pairs = node.required(name);
        ObjectNode map = node.putObject(name);
        pairs.forEach(pair -> map.set(pair.required(0).asText(), pair.required(1)));
    }
}
