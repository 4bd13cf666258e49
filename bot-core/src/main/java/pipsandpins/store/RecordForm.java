package pipsandpins.store;

/** The form of a game that is one record, stored whole. */
public record RecordForm<T extends ChannelGame>(String kind, Class<T> type, Json json) implements StoredForm<T> {
    @Override
    public Written write(T game) {
        return new Written(json.write(game));
    }

    @Override
    public T read(String state, String settled) {
        return json.read(state, type);
    }
}
