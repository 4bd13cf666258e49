package pipsandpins.commands.sheets;

import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.Upload;
import pipsandpins.commands.Ids;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.DateOrder;
import pipsandpins.sheet.Encoding;
import pipsandpins.sheet.OpenSheet;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Previews a sheet, and on Confirm adds all of it or none. */
public final class ImportCommand implements Command {
    private static final int MEGABYTES = 5;
    private static final int LARGEST_FILE = MEGABYTES << 20;

    private static final String ANY_ORDER = "-";

    private enum Action {
        DATES,
        CONFIRM,
        CANCEL
    }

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
        call.needs(Weight.BULK);
        String text = decode(download(upload), call.words());
        String id = Ids.fresh();
        Reply preview = preview(call, id, text, Optional.empty());
        if (!preview.buttons().isEmpty()) {
            call.save(
                    Change.to(Store::servers, servers -> servers.register(call.server())),
                    Change.to(Store::imports, imports -> imports.add(call.server(), id, text, call.now())));
        }
        return preview;
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        String id = data.text(0);
        Action action = data.choice(1, Action.class);
        Optional<DateOrder> order =
                data.text(2).equals(ANY_ORDER) ? Optional.empty() : Optional.of(data.choice(2, DateOrder.class));
        call.needs(Weight.BULK);
        String text = call.read(Store::imports, imports -> imports.find(call.server(), id))
                .orElseThrow(() -> new Refusal("import.gone"));
        return switch (action) {
            case DATES -> preview(call, id, text, order);
            case CONFIRM -> confirm(call, id, text, order);
            case CANCEL -> {
                call.saveInPieces(Store::imports, imports -> imports.clearSomeHidden(id));
                call.save(Change.to(Store::imports, imports -> imports.discard(id)));
                yield Reply.replacing(call.words().text("import.cancelled"));
            }
        };
    }

    private static Reply preview(Call call, String id, String text, Optional<DateOrder> order) {
        Button cancel = call.button("button.cancel", "import", id, Action.CANCEL, ANY_ORDER);
        try {
            ImportPlan plan = new ImportPlan(call, OpenSheet.of(text, order), game -> {});
            Reply preview = ImportView.preview(plan, call);
            Button confirm = call.button(
                            "button.confirm",
                            "import",
                            id,
                            Action.CONFIRM,
                            order.map(DateOrder::name).orElse(ANY_ORDER))
                    .as(Button.Style.MAIN);
            return plan.gains.isEmpty() ? preview : preview.withRow(List.of(confirm, cancel));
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

    private static Reply confirm(Call call, String id, String text, Optional<DateOrder> order) {
        try {
            ImportPlan plan = new ImportWriter(call, id).save(OpenSheet.of(text, order));
            Text done = call.words().text("import.done", plan.games(), plan.gains.size());
            return Reply.replacing(done).withToast(done);
        } catch (BadSheet e) {
            throw refusal(e, call.words());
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
}
