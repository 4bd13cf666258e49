package pipsandpins.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.dice.Die;

/** Stored JSON, read strictly: a value that is missing or of another type is a fault, never a zero. */
public final class Fields {
    private final JsonNode json;

    Fields(JsonNode json) {
        this.json = json;
    }

    public Fields get(String name) {
        return new Fields(json.required(name));
    }

    public Fields get(int index) {
        return new Fields(json.required(index));
    }

    /** For a value that may be null, or that an earlier version did not have. */
    public Optional<Fields> optional(String name) {
        return json.hasNonNull(name) ? Optional.of(get(name)) : Optional.empty();
    }

    public String text() {
        return of(json.isTextual()).textValue();
    }

    public int integer() {
        return of(json.isInt()).intValue();
    }

    public long number() {
        return of(json.isIntegralNumber()).longValue();
    }

    public double decimal() {
        return of(json.isNumber()).doubleValue();
    }

    public boolean flag() {
        return of(json.isBoolean()).booleanValue();
    }

    public boolean isList() {
        return json.isArray();
    }

    public <T> List<T> list(Function<Fields, T> element) {
        return of(json.isArray()).valueStream().map(Fields::new).map(element).toList();
    }

    public List<Integer> integers() {
        return list(Fields::integer);
    }

    public List<Die> dice() {
        return list(face -> new Die(face.integer()));
    }

    private JsonNode of(boolean rightType) {
        if (!rightType) {
            throw new IllegalArgumentException("Unexpected " + json.getNodeType());
        }
        return json;
    }
}
