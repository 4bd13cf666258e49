package pipsandpins.store;

import java.util.List;
import java.util.stream.Stream;

/** The store's own tables together with those that these owners declare. */
public record AllTables(List<HasTables> owners) {
    private static final List<SqlTable> OWN = List.of(
            SqlTable.ofServer("servers"),
            SqlTable.ofServer("settings", "name"),
            SqlTable.ofServer("hidden_entries", "entry"),
            SqlTable.ofPlayer("players", "player"),
            SqlTable.ofPlayer("links", "guest"),
            SqlTable.ofServer("games", "kind", "id"),
            SqlTable.ofServer("settled", "kind", "id"),
            SqlTable.ofPlayer("totals", "kind", "player"),
            SqlTable.ofPlayer("opt_ins", "kind", "channel", "player"),
            SqlTable.ofPlayer("private_boards", "player", "id"));

    public List<SqlTable> all() {
        return Stream.concat(OWN.stream(), owners.stream().flatMap(owner -> owner.tables().stream()))
                .toList();
    }

    public List<SqlTable> ofPlayers() {
        return all().stream()
                .filter(table -> table.rows() != SqlTable.Rows.OF_THE_SERVER)
                .toList();
    }

    List<SqlTable> ofResults() {
        return all().stream()
                .filter(table -> table.rows() == SqlTable.Rows.RESULTS)
                .toList();
    }

    List<SqlTable> inEntries() {
        return all().stream().filter(SqlTable::inEntries).toList();
    }
}
