package pipsandpins.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** A game as the text in its row, with the version of its form. */
final class Json {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    /** The first release wrote no version. */
    private static final int FIRST_VERSION = 1;

    private Json() {}

    static <T extends ChannelGame> String write(T game, StoredForm<T> form) {
        return write(json -> form.write(game, json.put("version", form.version())));
    }

    static String write(Consumer<ObjectNode> writer) {
        ObjectNode json = MAPPER.createObjectNode();
        writer.accept(json);
        try {
            return MAPPER.writeValueAsString(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** {@code settled} is empty for a game without such a part. */
    static <T extends ChannelGame> T read(String text, String settled, StoredForm<T> form)
            throws JsonProcessingException {
        ObjectNode tree = MAPPER.readValue(text, ObjectNode.class);
        Fields json = new Fields(settled.isEmpty() ? tree : tree.set("settled", MAPPER.readTree(settled)));
        int version = json.optional("version").map(Fields::integer).orElse(FIRST_VERSION);
        if (version > form.version()) {
            throw new IllegalArgumentException("Written by a newer release");
        }
        return form.read(json, version);
    }
}
