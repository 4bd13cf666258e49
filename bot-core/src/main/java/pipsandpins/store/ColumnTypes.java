package pipsandpins.store;

import java.lang.reflect.Type;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.argument.ArgumentFactory;
import org.jdbi.v3.core.argument.ObjectArgument;
import org.jdbi.v3.core.mapper.RowMapperFactory;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.spi.JdbiPlugin;
import org.jdbi.v3.core.statement.SqlStatements;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.statement.TemplateEngine;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;

/**
 * How values are stored, alike in SQLite and PostgreSQL: a flag as 0 or 1, a time as epoch milliseconds, a day as ISO 8601
 * and a server as its key. A row is read into a record by its columns' names, and a null number is 0.
 */
final class ColumnTypes implements JdbiPlugin {

    private static final Map<Type, Function<Object, Object>> STORED = Map.ofEntries(
            Map.entry(boolean.class, ColumnTypes::flag),
            Map.entry(Boolean.class, ColumnTypes::flag),
            Map.entry(Instant.class, time -> ((Instant) time).toEpochMilli()),
            Map.entry(LocalDate.class, Object::toString),
            Map.entry(Server.class, server -> ((Server) server).key()));

    @Override
    public void customizeJdbi(Jdbi jdbi) {
        jdbi.registerArgument((ArgumentFactory.Preparable) (type, config) ->
                        Optional.ofNullable(STORED.get(type)).map(stored -> stored.andThen(ObjectArgument::of)))
                .registerColumnMapper(
                        Instant.class, (row, column, context) -> Instant.ofEpochMilli(row.getLong(column)))
                .registerColumnMapper(LocalDate.class, (row, column, context) -> day(row.getString(column)))
                .registerColumnMapper(Server.class, (row, column, context) -> Server.ofKey(row.getString(column)))
                .registerColumnMapper(
                        Channel.class,
                        (row, column, context) ->
                                new Channel(Server.ofKey(row.getString("server")), row.getString(column)))
                .registerRowMapper((RowMapperFactory) (type, config) -> type instanceof Class<?> record
                                && record.isRecord()
                                && record != Server.class
                                && record != Channel.class
                        ? Optional.of(ConstructorMapper.of(record))
                        : Optional.empty())
                .setTemplateEngine(TemplateEngine.NOP)
                .configure(SqlStatements.class, statements -> statements.setUnusedBindingAllowed(true))
                // The values are users' text, which no log may hold.
                .configure(
                        StatementExceptions.class,
                        errors -> errors.setMessageRendering(StatementExceptions.MessageRendering.NONE));
    }

    private static @Nullable LocalDate day(String stored) {
        return stored.isEmpty() ? null : LocalDate.parse(stored);
    }

    private static Object flag(Object value) {
        return value.equals(true) ? 1 : 0;
    }
}
