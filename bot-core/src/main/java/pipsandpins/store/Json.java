package pipsandpins.store;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import pipsandpins.bowling.Ball;
import pipsandpins.dice.Die;
import pipsandpins.dice100.Game;
import pipsandpins.table.Decision;
import pipsandpins.table.Play;
import pipsandpins.twos.Twos;

/** The stored form of games. The annotations live here so that the rules need none. */
final class Json {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Game.class, name = "dice100"),
        @JsonSubTypes.Type(value = Twos.class, name = "twos")
    })
    private interface Plays {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"seat", "total", "opponents", "stake", "held"})
    private interface Decisions {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"pins", "note"})
    private interface Balls {}

    abstract static class AsNumber {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        AsNumber(int face) {}

        @JsonValue
        abstract int face();
    }

    private static final ObjectMapper MAPPER = new ObjectMapper()
            .addMixIn(Play.class, Plays.class)
            .addMixIn(Die.class, AsNumber.class)
            .addMixIn(Decision.class, Decisions.class)
            .addMixIn(Ball.class, Balls.class);

    private Json() {}

    static String write(ChannelGame game) {
        try {
            return MAPPER.writeValueAsString(game);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    static <T extends ChannelGame> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("Unreadable " + type.getSimpleName(), e);
        }
    }
}
