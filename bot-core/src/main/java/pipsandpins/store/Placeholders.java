package pipsandpins.store;

import static java.util.Objects.requireNonNull;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * A statement with a {@code ?} for each {@code :name}, as JDBC wants it.
 *
 * @param names in the order of their places
 */
record Placeholders(String text, List<String> names) {
    /** Quoted text is matched too, so that a colon in it is left alone. SQL's comments are not understood. */
    private static final Pattern NAME = Pattern.compile("'[^']*'|(?<!:):(\\w+)");

    /** Needs no size limit: values are always bound, so the number of distinct statements is small. */
    private static final Map<String, Placeholders> KNOWN = new ConcurrentHashMap<>();

    static Placeholders in(String named) {
        Placeholders known = KNOWN.get(named);
        return known != null ? known : KNOWN.computeIfAbsent(named, Placeholders::find);
    }

    private static Placeholders find(String named) {
        List<String> names = new ArrayList<>();
        String text = NAME.matcher(named).replaceAll(found -> {
            if (found.group(1) == null) {
                return "$0";
            }
            names.add(found.group(1));
            return "?";
        });
        return new Placeholders(text, List.copyOf(names));
    }

    void fill(PreparedStatement statement, Map<String, Object> values) throws SQLException {
        for (int place = 0; place < names.size(); place++) {
            String name = names.get(place);
            statement.setObject(place + 1, requireNonNull(values.get(name), name));
        }
    }
}
