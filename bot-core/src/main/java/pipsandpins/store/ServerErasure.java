package pipsandpins.store;

import pipsandpins.chat.Server;

/** Deletes all of a server's rows. */
record ServerErasure(Sql sql, AllTables tables, Server server) implements JobSteps {
    @Override
    public int doSome() {
        return tables.ofResults().stream()
                .mapToInt(table -> sql.of(server, RowBatches.deleting(table.name(), "server = :server"))
                        .run())
                .sum();
    }

    @Override
    public void complete() {
        tables.all()
                .forEach(table -> sql.of(server, "DELETE FROM " + table.name() + " WHERE server = :server")
                        .run());
        sql.of(server, "DELETE FROM jobs WHERE server = :server").run();
    }
}
