package pipsandpins.commands.sheets;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import pipsandpins.bowling.Bowled;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.chat.Upload;
import pipsandpins.commands.Ids;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.DateOrder;
import pipsandpins.sheet.Encoding;
import pipsandpins.sheet.Sheet;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Previews a sheet, and on Confirm adds all of it or none. */
public final class ImportCommand implements Command {
    private static final int MEGABYTES = 5;
    private static final int LARGEST_FILE = MEGABYTES << 20;
    /** Small enough that other channels' moves slip in between two pieces without a noticeable wait. */
    private static final int ROWS_A_WRITE = 500;

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);
    private static final String ANY_ORDER = "-";

    private enum Action {
        DATES,
        CONFIRM,
        CANCEL
    }

    /** One sheet at a time, since the largest takes a good part of a small heap. */
    private final Semaphore reading = new Semaphore(1, true);

    @Override
    public Declaration declaration() {
        return Declaration.of("import", Declaration.Access.ADMIN, Option.file("file"));
    }

    @Override
    public Reply run(Call call) {
        Upload upload = call.arguments()
                .attached()
                .file()
                .orElseThrow(() ->
                        new Refusal("import.no-file." + call.server().platform().key()));
        if (upload.size() > LARGEST_FILE) {
            throw new Refusal("import.too-large", MEGABYTES);
        }
        byte[] bytes = download(upload);
        return oneAtATime(() -> {
            String text = decode(bytes, call.words());
            String id = Ids.fresh();
            Reply preview = preview(call, id, text, Optional.empty());
            if (!preview.buttons().isEmpty()) {
                call.save(
                        Change.to(Store::servers, servers -> servers.register(call.server())),
                        Change.to(Store::imports, imports -> imports.add(call.server(), id, text, call.now())));
            }
            return preview;
        });
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        String id = data.text(0);
        Action action = data.choice(1, Action.class);
        Optional<DateOrder> order =
                data.text(2).equals(ANY_ORDER) ? Optional.empty() : Optional.of(data.choice(2, DateOrder.class));
        return oneAtATime(() -> {
            String text = call.read(Store::imports, imports -> imports.find(call.server(), id))
                    .orElseThrow(() -> new Refusal("import.gone"));
            return switch (action) {
                case DATES -> preview(call, id, text, order);
                case CONFIRM -> confirm(call, id, text, order);
                case CANCEL -> {
                    call.save(Change.to(Store::imports, imports -> imports.discard(id)));
                    yield Reply.replacing(call.words().text("import.cancelled"));
                }
            };
        });
    }

    private static Reply preview(Call call, String id, String text, Optional<DateOrder> order) {
        Button cancel = call.button("button.cancel", "import", id, Action.CANCEL, ANY_ORDER);
        try {
            ImportPlan plan = ImportPlan.of(call, Sheet.read(text, order));
            Reply preview = ImportView.preview(plan, call.words());
            Button confirm = call.button(
                            "button.confirm",
                            "import",
                            id,
                            Action.CONFIRM,
                            order.map(DateOrder::name).orElse(ANY_ORDER))
                    .as(Button.Style.MAIN);
            return plan.merge().add().isEmpty() ? preview : preview.withRow(List.of(confirm, cancel));
        } catch (BadSheet e) {
            if (e.readings().isEmpty()) {
                throw refusal(e, call.words());
            }
            Reply question = Reply.publicly(ImportView.problem(e, call.words()));
            for (Map.Entry<DateOrder, LocalDate> reading : e.readings().entrySet()) {
                question = question.withButton(ButtonData.button(
                        ImportView.spelledOut(reading.getValue(), call.words()),
                        "import",
                        id,
                        Action.DATES,
                        reading.getKey()));
            }
            return question.withButton(cancel);
        }
    }

    /** Merges again, since the book may have changed after the preview. */
    private static Reply confirm(Call call, String id, String text, Optional<DateOrder> order) {
        Server server = call.server();
        int importsBefore = call.read(Store::imports, imports -> imports.completed(server));
        ImportPlan plan;
        try {
            plan = ImportPlan.of(call, Sheet.read(text, order));
        } catch (BadSheet e) {
            throw refusal(e, call.words());
        }
        call.savePiece(Change.to(Store::imports, imports -> imports.clearHidden(id)));
        // Bowler by bowler, each piece touches few pages of the index. The sort keeps each one's games in order.
        List<Bowled> sorted = plan.merge().add().stream()
                .sorted(Comparator.comparing(Bowled::player))
                .toList();
        inPieces(call, id, sorted, games -> Change.to(Store::bowling, book -> book.add(server, id, "", games)));
        inPieces(
                call,
                id,
                List.copyOf(plan.bowlers().values()),
                bowlers -> Change.to(
                        Store::players, players -> bowlers.forEach(bowler -> players.introduce(server, bowler))));
        call.save(
                Change.to(Store::imports, imports -> imports.complete(server, id, importsBefore)),
                Change.to(Store::bowling, book -> plan.merge().replace().forEach(book::remove)),
                Change.to(
                        Store::players,
                        players -> plan.links().forEach((guest, member) -> players.link(server, guest, member))));
        Text done = call.words()
                .text("import.done", plan.games(), plan.gamesByBowler().size());
        return Reply.replacing(done).withToast(done);
    }

    private static <T> void inPieces(Call call, String id, List<T> all, Function<List<T>, Change> write) {
        for (int from = 0; from < all.size(); from += ROWS_A_WRITE) {
            List<T> piece = all.subList(from, Math.min(all.size(), from + ROWS_A_WRITE));
            call.savePiece(Change.to(Store::imports, imports -> imports.requireWaiting(id))
                    .and(write.apply(piece)));
        }
    }

    private static byte[] download(Upload upload) {
        try (InputStream in = upload.source().open()) {
            byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
            if (bytes.length > LARGEST_FILE) {
                throw new Refusal("import.too-large", MEGABYTES);
            }
            return bytes;
        } catch (IOException e) {
            throw new Refusal("import.no-download", Names.quote(upload.name()));
        }
    }

    private static String decode(byte[] bytes, Words words) {
        try {
            return Encoding.decode(bytes);
        } catch (BadSheet e) {
            throw refusal(e, words);
        }
    }

    private static Refusal refusal(BadSheet problem, Words words) {
        return new Refusal("text", ImportView.problem(problem, words));
    }

    private Reply oneAtATime(Supplier<Reply> work) {
        try {
            if (!reading.tryAcquire(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new Refusal("engine.busy");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal("engine.busy");
        }
        try {
            return work.get();
        } finally {
            reading.release();
        }
    }
}
