package pipsandpins.engine;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import pipsandpins.Chat;
import pipsandpins.TestClock;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.chat.Upload;
import pipsandpins.chat.User;
import pipsandpins.store.Change;
import pipsandpins.store.Database;
import pipsandpins.store.JobRunner;
import pipsandpins.store.Servers;
import pipsandpins.store.Store;

/** The real engine, with three mock commands and a mock store. Each user may send three commands a minute. */
abstract class EngineWithMocks {
    static final Channel HERE = Chat.channel("club", "here");
    static final User ANN = new User("1", "Ann", "ann");
    static final Reply DONE = Reply.publicly(Text.plain("done"));

    final Database database = mock(Database.class);
    final Store store = mock(Store.class, RETURNS_DEEP_STUBS);
    final Monitor monitor = mock(Monitor.class);
    final BooleanSupplier admin = mock(BooleanSupplier.class);
    final Command open = command(Declaration.of(
            "new",
            Declaration.Access.PERSON,
            Option.choice("game", List.of("pig", "twos"), Map.of()),
            Option.number("dice", 1, 6),
            Option.number("goal", 10, 250)));
    final Command bowl = command(Declaration.of(
                    "bowl",
                    Declaration.Access.ANYONE,
                    Option.text("throws").needed(),
                    Option.text("for"),
                    Option.choice("format", List.of("notap"), Map.of()))
            .alias("score"));
    final Command erase = command(Declaration.of("erase", Declaration.Access.ADMIN));
    final TestClock clock = new TestClock();
    final CommandEngine engine = new CommandEngine(
            new Catalog(List.of(open, bowl, erase)),
            database,
            mock(JobRunner.class),
            clock,
            new Limits(Map.of(), 3),
            monitor);

    static Command command(Declaration declaration) {
        Command command = mock(Command.class);
        when(command.declaration()).thenReturn(declaration);
        when(command.weight()).thenReturn(Weight.LIGHT);
        when(command.weight(any(ButtonData.class))).thenCallRealMethod();
        when(command.weight(any(Upload.class))).thenCallRealMethod();
        when(command.run(any()))
                .thenAnswer(call -> Reply.publicly(Text.plain(
                        new TreeMap<>(call.<Call>getArgument(0).arguments().values()).toString())));
        when(command.press(any(), any())).thenReturn(DONE);
        return command;
    }

    void saving(Command command) {
        doAnswer(run -> {
                    run.<Call>getArgument(0).save(Change.to(Store::games, games -> {}));
                    return DONE;
                })
                .when(command)
                .run(any());
    }

    @BeforeEach
    void storeWorks() {
        when(database.read(any()))
                .thenAnswer(call -> call.<Function<Store, ?>>getArgument(0).apply(store));
        doAnswer(call -> {
                    call.<Consumer<Store>>getArgument(0).accept(store);
                    return null;
                })
                .when(database)
                .write(any());
        when(database.visit(any(), any()))
                .thenReturn(new Servers.Visit(Map.of(), Optional.empty(), Optional.empty(), false, false, ""));
        when(store.events().record(any(), any())).thenReturn(true);
    }

    @AfterEach
    void stop() {
        engine.close();
    }

    Request request(Channel channel, User user, Input input, boolean backlog) {
        return new Request("event", channel, user, input, new Request.Context("en", admin, Map.of(), backlog));
    }

    static Input typed(String text) {
        return new Input.Typed(text, true, Input.Attached.NOTHING);
    }

    Reply send(Request request) {
        AtomicReference<Reply> reply = new AtomicReference<>();
        engine.handle(request, reply::set).join();
        return reply.get();
    }

    String say(String text) {
        return send(request(HERE, ANN, typed(text), false)).text().toString();
    }

    String press(String data) {
        return send(request(HERE, ANN, new Input.Press(data), false)).text().toString();
    }
}
