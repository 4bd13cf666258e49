package pipsandpins.store;

import pipsandpins.chat.Server;

/** Deletes a player's name and rows in one server. */
record PlayerErasure(Sql sql, AllTables tables, Server server, String player) implements JobSteps {
    private static final String THEIRS = "server = :server AND player = :player";

    @Override
    public int doSome() {
        return tables.ofResults().stream()
                .mapToInt(table -> run(RowBatches.deleting(table.name(), THEIRS)))
                .sum();
    }

    @Override
    public void complete() {
        RunningTotals.outdateThoseOfEveryone(sql, server);
        tables.owners().forEach(owner -> owner.eraseMentions(sql, server, player));
        tables.ofPlayers().forEach(table -> run("DELETE FROM " + table.name() + " WHERE " + THEIRS));
    }

    private int run(String statement) {
        return sql.update(server, statement).bind("player", player).execute();
    }
}
