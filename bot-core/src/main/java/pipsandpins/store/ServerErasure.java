package pipsandpins.store;

import java.util.stream.Stream;
import pipsandpins.chat.Server;

/** Deletes all of a server's rows. */
record ServerErasure(Sql sql, AllTables tables, Server server) implements JobSteps {
    @Override
    public int doSome() {
        return Stream.concat(tables.ofResults().stream(), tables.inEntries().stream())
                .distinct()
                .mapToInt(table -> sql.update(server, RowBatches.deleting(table.name(), "server = :server"))
                        .execute())
                .sum();
    }

    @Override
    public void complete() {
        tables.all()
                .forEach(table -> sql.update(server, "DELETE FROM " + table.name() + " WHERE server = :server")
                        .execute());
        sql.update(server, "DELETE FROM jobs WHERE server = :server").execute();
    }
}
