package pipsandpins.sheet.bot;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.Upload;
import pipsandpins.chat.User;
import pipsandpins.commands.Ids;
import pipsandpins.commands.Roster;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.DateOrder;
import pipsandpins.sheet.OpenSheet;
import pipsandpins.sheet.SheetFile;
import pipsandpins.sheet.TeamRow;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Previews a sheet, and on Confirm adds all of it or none. */
@API(status = INTERNAL)
public final class ImportCommand implements Command {
    private static final String ANY_ORDER = "-";

    enum Action {
        DATES,
        CONFIRM,
        /** Confirms, and puts corrected games in the place of the old ones. */
        REPLACE,
        /** Enters it as a league's sheets. */
        LEAGUE,
        CANCEL
    }

    private record Preview(String id, Optional<DateOrder> order) {}

    /** Spares Confirm the pass that checks the whole sheet. */
    private final Cache<Preview, OpenSheet.Checked> lastChecked =
            Caffeine.newBuilder().maximumSize(1).executor(Runnable::run).build();

    private final Optional<KeepsTeams> league;

    public ImportCommand() {
        this(Optional.empty());
    }

    ImportCommand(Optional<KeepsTeams> league) {
        this.league = league;
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("import", Declaration.Access.ADMIN, Option.file("file"), Option.text("for"));
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("for", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        Upload upload = call.arguments()
                .attached()
                .file()
                .orElseThrow(() ->
                        new Refusal("import.no-file." + call.server().platform().key()));
        if (upload.size() > SheetFile.LARGEST) {
            throw new Refusal("import.too-large", SheetFile.MEGABYTES);
        }
        call.needs(Weight.BULK);
        Optional<User> bowler = Roster.toRecord(call, "for");
        try {
            SheetFile read = SheetFile.of(download(upload));
            SheetFile file = bowler.map(user -> read.by(
                            user.name().isEmpty() ? "?" : user.name(), ImportPlan.key(call.server(), user.id())))
                    .orElse(read);
            String id = Ids.fresh();
            Reply preview = preview(call, id, file, Optional.empty());
            if (!preview.buttons().isEmpty()) {
                call.save(
                        Change.to(Store::servers, servers -> servers.register(call.server())),
                        Change.to(
                                Store::players,
                                players -> bowler.filter(user -> !Roster.guest(user.id()))
                                        .ifPresent(member -> players.introduce(call.server(), member))),
                        Change.to(
                                Store::imports, imports -> imports.add(call.server(), id, file.stored(), call.now())));
            }
            return preview;
        } catch (BadSheet e) {
            throw refusal(e, call.words());
        }
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        String id = data.text(0);
        Action action = data.choice(1, Action.class);
        Optional<DateOrder> order =
                data.text(2).equals(ANY_ORDER) ? Optional.empty() : Optional.of(data.choice(2, DateOrder.class));
        call.needs(Weight.BULK);
        SheetFile file = call.read(Store::imports, imports -> imports.find(call.server(), id))
                .map(SheetFile::restored)
                .orElseThrow(() -> new Refusal("import.gone"));
        try {
            return switch (action) {
                case DATES -> preview(call, id, file, order);
                case CONFIRM, REPLACE -> {
                    OpenSheet.Checked checked = lastChecked.getIfPresent(new Preview(id, order));
                    OpenSheet sheet = checked == null ? OpenSheet.of(file, order) : OpenSheet.again(file, checked);
                    ImportPlan plan = new ImportWriter(call, id).save(sheet, action == Action.REPLACE, call::save);
                    Text done = Text.lines(
                            call.words().text("import.done", plan.games(), plan.gains.size()),
                            action == Action.REPLACE
                                    ? call.words().text("import.corrected", plan.corrections.size())
                                    : Text.EMPTY);
                    yield Reply.replacing(done).withToast(done);
                }
                case LEAGUE -> enterInLeague(call, id, OpenSheet.of(file, order));
                case CANCEL -> {
                    call.saveInPieces(Store::imports, imports -> imports.clearSomeHidden(id));
                    call.save(Change.to(Store::imports, imports -> imports.discard(id)));
                    yield Reply.replacing(call.words().text("import.cancelled"));
                }
            };
        } catch (BadSheet e) {
            throw refusal(e, call.words());
        }
    }

    private Reply preview(Call call, String id, SheetFile file, Optional<DateOrder> order) throws BadSheet {
        Button cancel = call.button("button.cancel", "import", id, Action.CANCEL, ANY_ORDER);
        String chosen = order.map(DateOrder::name).orElse(ANY_ORDER);
        try {
            ImportPlan plan = new ImportPlan(call, OpenSheet.of(file, order), game -> {});
            lastChecked.put(new Preview(id, order), plan.sheet.checked());
            return new ImportOffer(call, plan, (label, action) -> call.button(label, "import", id, action, chosen))
                    .reply(league);
        } catch (BadSheet e) {
            if (e.readings().isEmpty()) {
                throw e;
            }
            Reply question = Reply.publicly(ImportView.problem(e, call.words()));
            for (Map.Entry<DateOrder, LocalDate> reading : e.readings().entrySet()) {
                question = question.withButton(ButtonData.button(
                        call.words().date(reading.getValue()), "import", id, Action.DATES, reading.getKey()));
            }
            return question.withButton(cancel);
        }
    }

    /** Our own export's games go in first, so that those of the league keep their balls. */
    private Reply enterInLeague(Call call, String id, OpenSheet sheet) throws BadSheet {
        KeepsTeams teams = league.orElseThrow(() -> new Refusal("import.gone"));
        List<TeamRow> rows = sheet.teamRows();
        // Any refusal comes before anything is saved.
        teams.preview(call, rows);
        if (sheet.ourLeague()) {
            new ImportWriter(call, id).save(sheet, false, call::savePiece);
        }
        return teams.enter(call, rows, Change.to(Store::imports, imports -> imports.discard(id)))
                .movedTo(Reply.Simply.REPLACING);
    }

    private static byte[] download(Upload upload) {
        try (InputStream in = upload.source().open()) {
            byte[] bytes = in.readNBytes(SheetFile.LARGEST + 1);
            if (bytes.length > SheetFile.LARGEST) {
                throw new Refusal("import.too-large", SheetFile.MEGABYTES);
            }
            return bytes;
        } catch (IOException e) {
            throw new Refusal("import.no-download", Names.quote(upload.name()));
        }
    }

    private static Refusal refusal(BadSheet problem, Words words) {
        return new Refusal("text", ImportView.problem(problem, words));
    }
}
