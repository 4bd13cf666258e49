package pipsandpins.store;

import pipsandpins.chat.Server;

/** Gives a guest's results to a member or another guest. */
record GuestLink(Sql sql, AllTables tables, Server server, String guest, String heir) implements JobSteps {
    @Override
    public int doSome() {
        return tables.ofResults().stream()
                .mapToInt(table -> sql.update(
                                server,
                                "UPDATE " + table.name() + " SET player = :heir WHERE "
                                        + RowBatches.firstRowsWhere(
                                                table.name(), "server = :server AND player = :guest"))
                        .bind("guest", guest)
                        .bind("heir", heir)
                        .execute())
                .sum();
    }

    @Override
    public void complete() {
        RunningTotals.handOver(sql, server, guest, heir);
        new Players(sql).link(server, guest, heir);
    }
}
