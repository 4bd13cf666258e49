package pipsandpins.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;

/** Statements on one connection. Every value is bound by name, and none is ever part of a statement's text. */
public final class Sql {
    private final Lease connection;
    private final List<Change> repairs = new ArrayList<>();

    Sql(Lease connection) {
        this.connection = connection;
    }

    /** The part of the store that a feature's own queries make. */
    public static <P> Function<Store, P> part(Function<Sql, P> queries) {
        return queries.compose(Store::sql);
    }

    /** Notes what a read has found to need mending. The write follows once the read is over. */
    void repair(Change change) {
        repairs.add(change);
    }

    List<Change> repairs() {
        return repairs;
    }

    public Statement of(String text) {
        return new Statement(text);
    }

    /** Binds {@code :server}. */
    public Statement of(Server server, String text) {
        return of(text).bind("server", server.key());
    }

    /** Binds {@code :server} and {@code :channel}. */
    public Statement of(Channel channel, String text) {
        return of(channel.server(), text).bind("channel", channel.id());
    }

    /** Adds rows in this order. */
    public void insert(String table, List<String> columns, List<List<Object>> rows) {
        new BulkInsert(table, columns, rows).run(connection);
    }

    /** The current row of a result. Columns go by their names, and a null number is 0. */
    public static final class Row {
        private interface Column<T> {
            T read() throws SQLException;
        }

        private final ResultSet rows;

        private Row(ResultSet rows) {
            this.rows = rows;
        }

        public String text(String column) {
            return get(() -> rows.getString(column));
        }

        public int integer(String column) {
            return get(() -> rows.getInt(column));
        }

        public long number(String column) {
            return get(() -> rows.getLong(column));
        }

        public double decimal(String column) {
            return get(() -> rows.getDouble(column));
        }

        public boolean flag(String column) {
            return integer(column) != 0;
        }

        private boolean next() {
            return get(rows::next);
        }

        private static <T> T get(Column<T> column) {
            try {
                return column.read();
            } catch (SQLException e) {
                throw new SqlFailure(e);
            }
        }
    }

    /** A statement and its values. */
    public final class Statement {
        private final Placeholders placeholders;
        private final Map<String, Object> values = new HashMap<>();

        private Statement(String text) {
            placeholders = Placeholders.in(text);
        }

        /** Stores a flag as 0 or 1, a time as epoch milliseconds, a day as ISO 8601 and a constant as its name. */
        public Statement bind(String name, Object value) {
            values.put(name, stored(value));
            return this;
        }

        /** Gives the number of rows changed. */
        public int run() {
            return filled(PreparedStatement::executeUpdate);
        }

        /** Reads rows only as far as {@code use} asks for them. */
        public <T, R> R stream(Function<Row, T> reader, Function<Stream<T>, R> use) {
            // A Row is a view of the result's cursor, so the stream repeats one object and advances it.
            return query(row ->
                    use.apply(Stream.iterate(row, Row::next, same -> same).map(reader)));
        }

        public void forEach(Consumer<Row> visitor) {
            query(row -> {
                while (row.next()) {
                    visitor.accept(row);
                }
                return row;
            });
        }

        public <T> List<T> list(Function<Row, T> reader) {
            List<T> all = new ArrayList<>();
            forEach(row -> all.add(reader.apply(row)));
            return Collections.unmodifiableList(all);
        }

        public <T> Optional<T> first(Function<Row, T> reader) {
            return query(row -> row.next() ? Optional.of(reader.apply(row)) : Optional.empty());
        }

        /** For a query of one column. */
        public List<String> texts() {
            return list(row -> Row.get(() -> row.rows.getString(1)));
        }

        /** For a query of one value; 0 if there is none. */
        public int integer() {
            return first(row -> Row.get(() -> row.rows.getInt(1))).orElse(0);
        }

        private <T> T query(Function<Row, T> use) {
            return filled(statement -> {
                try (ResultSet rows = statement.executeQuery()) {
                    return use.apply(new Row(rows));
                }
            });
        }

        private <T> T filled(Lease.Work<T> work) {
            return connection.prepared(placeholders.text(), statement -> {
                placeholders.fill(statement, values);
                return work.with(statement);
            });
        }
    }

    static Object stored(Object value) {
        if (value instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        if (value instanceof Instant time) {
            return time.toEpochMilli();
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value instanceof LocalDate day ? day.toString() : value;
    }
}
