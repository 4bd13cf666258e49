package pipsandpins.store;

import pipsandpins.chat.Server;

/** What a {@link Job} does to the rows. */
interface JobSteps {
    /** Changes a limited number of rows, and gives that number. */
    int doSome();

    /** The last step, for when {@link #doSome} finds nothing left. */
    void complete();

    static JobSteps of(Job job, Sql sql, AllTables tables) {
        return switch (job.kind()) {
            case ERASE_SERVER -> new ServerErasure(sql, tables, job.server());
            case ERASE_PLAYER -> new PlayerErasure(sql, tables, job.server(), job.subject());
            case LINK -> new GuestLink(sql, tables, job.server(), job.subject(), job.heir());
            case MOVE -> new ServerMove(sql, tables, Server.ofKey(job.subject()), job.server());
        };
    }
}
