package pipsandpins.league.bot;

import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import pipsandpins.Postgres;
import pipsandpins.store.Location;

@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class ClubFileOnPostgresTest extends ClubFileTest {
    @Override
    protected Location emptyDatabase() {
        return Postgres.emptyTables();
    }
}
