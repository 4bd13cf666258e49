package pipsandpins.daily.bot;

import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import pipsandpins.Postgres;
import pipsandpins.store.Location;

@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class DailyOnPostgresTest extends DailyTest {
    @Override
    protected Location emptyDatabase() {
        return Postgres.emptyTables();
    }
}
