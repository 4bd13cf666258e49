package pipsandpins.sheet.bot;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.bowling.bot.records.Careers;
import pipsandpins.bowling.bot.records.PartCommand;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.Upload;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Attaching;
import pipsandpins.people.Roster;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.ChosenColumns;
import pipsandpins.sheet.Export;
import pipsandpins.sheet.OpenSheet;
import pipsandpins.sheet.SheetFile;
import pipsandpins.store.Change;
import pipsandpins.store.JobRunner;
import pipsandpins.store.Store;
import pipsandpins.text.DateOrder;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Previews a sheet, and on Confirm adds all of it or none. */
final class ImportCommand implements Command {
    enum Action {
        DATES,
        CONFIRM,
        /** Confirms, and puts corrected games in the place of the old ones. */
        REPLACE,
        /** Enters it as a league's sheets. */
        LEAGUE,
        /** Starts the {@link ColumnChooser}. NAMES, SCORES and DAYS are its questions. */
        CHOOSE,
        NAMES,
        SCORES,
        DAYS,
        /** Shows the preview with the chosen columns. */
        SHOW,
        TEMPLATE,
        UNDO,
        CANCEL
    }

    /** Spares Confirm the pass that checks the whole sheet. */
    private final Cache<UploadStep, OpenSheet.Checked> lastChecked =
            Caffeine.newBuilder().maximumSize(1).executor(Runnable::run).build();

    private final Optional<KeepsTeams> league;
    private final JobRunner jobs;

    ImportCommand(Optional<KeepsTeams> league, JobRunner jobs) {
        this.jobs = jobs;
        this.league = league;
    }

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "import",
                Declaration.Access.ADMIN,
                Option.file("file"),
                Option.text("for"),
                Option.text("names"),
                Option.text("scores"),
                Option.text("dates"),
                Option.text("sheet"));
    }

    @Override
    public Weight weight(Upload attached) {
        return attached.size() > SheetFile.LARGEST ? Weight.LIGHT : Weight.BULK;
    }

    @Override
    public Weight weight(ButtonData pressed) {
        return Weight.BULK;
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
                .orElseThrow(() -> new Refusal(
                                "import.no-file." + call.server().platform().key())
                        .leadingTo(new UploadStep("-", ChosenColumns.NOTHING)
                                .button(call, "button.template", Action.TEMPLATE)));
        if (upload.size() > SheetFile.LARGEST) {
            throw new Refusal("import.too-large", SheetFile.MEGABYTES);
        }
        Optional<User> bowler = Roster.toRecord(call, "for");
        try {
            SheetFile read = SheetFile.of(download(upload));
            SheetFile file = bowler.map(user -> read.by(
                            user.name().isEmpty() ? "?" : user.name(), ImportPlan.key(call.server(), user.id())))
                    .orElse(read);
            String id = Ids.fresh();
            Reply preview = preview(call, file, new UploadStep(id, ColumnChooser.typed(call, file)));
            if (!preview.buttons().isEmpty()) {
                call.save(
                        Change.to(Store::servers, servers -> servers.register(call.server())),
                        Change.to(
                                Store::players,
                                players -> bowler.filter(user -> !Roster.guest(user.id()))
                                        .ifPresent(member -> players.introduce(call.server(), member))),
                        Change.to(Imports.PART, imports -> imports.add(call.server(), id, file.stored(), call.now())));
            }
            return preview;
        } catch (BadSheet e) {
            throw refusal(e, call.words());
        }
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        UploadStep step = UploadStep.of(data);
        Action action = data.choice(1, Action.class);
        try {
            return switch (action) {
                case DATES -> preview(call, waiting(call, step), step);
                case SHOW -> preview(call, waiting(call, step), step).movedTo(Reply.Simply.REPLACING);
                case CHOOSE -> chooser(call, step).start().movedTo(Reply.Simply.REPLACING);
                case NAMES -> chooser(call, step).names().movedTo(Reply.Simply.REPLACING);
                case SCORES -> chooser(call, step).scores().movedTo(Reply.Simply.REPLACING);
                case DAYS -> chooser(call, step).dates().movedTo(Reply.Simply.REPLACING);
                case CONFIRM, REPLACE -> confirm(call, step, action == Action.REPLACE);
                case LEAGUE -> enterInLeague(call, step);
                case TEMPLATE -> template(call);
                case UNDO -> {
                    DoneImport.undo(call, step.id(), league);
                    jobs.sweep(call.server(), call.now());
                    Careers.recount(call);
                    yield Reply.replacing(call.words().text("import.undone"));
                }
                case CANCEL -> {
                    waiting(call, step);

                    call.save(Change.to(Imports.PART, imports -> imports.discard(step.id())));
                    yield Reply.replacing(call.words().text("import.cancelled"));
                }
            };
        } catch (BadSheet e) {
            throw refusal(e, call.words());
        }
    }

    private static SheetFile waiting(Call call, UploadStep step) {
        return call.read(Imports.PART, imports -> imports.find(call.server(), step.id()))
                .map(SheetFile::restored)
                .orElseThrow(() -> new Refusal("import.gone"));
    }

    private static ColumnChooser chooser(Call call, UploadStep step) {
        return new ColumnChooser(call, waiting(call, step), step);
    }

    private Reply confirm(Call call, UploadStep step, boolean correcting) throws BadSheet {
        ImportWriter writer = new ImportWriter(call, step, league);
        ImportPlan plan = writer.save(open(call, step), correcting, Optional.empty());
        Text done = Text.lines(
                call.words().text("import.done", plan.games(), plan.gains.size()),
                correcting ? call.words().text("import.corrected", plan.findings.corrections()) : Text.EMPTY);
        return finished(call, step, writer, plan, Reply.replacing(done).withToast(done));
    }

    private Reply enterInLeague(Call call, UploadStep step) throws BadSheet {
        OpenSheet sheet = open(call, step);
        Optional<KeepsTeams.Plan> season =
                league.orElseThrow(() -> new Refusal("import.gone")).plan(call, sheet.league());
        if (season.isEmpty()) {
            throw new Refusal("import.nothing-new");
        }
        ImportWriter writer = new ImportWriter(call, step, league);
        ImportPlan plan = writer.save(sheet.besideTheLeague(), false, season);
        return finished(call, step, writer, plan, season.get().entered().movedTo(Reply.Simply.REPLACING));
    }

    private OpenSheet open(Call call, UploadStep step) throws BadSheet {
        SheetFile file = waiting(call, step);
        OpenSheet.Checked checked = lastChecked.getIfPresent(step);
        return checked == null
                ? OpenSheet.of(file, step.hints(call))
                : OpenSheet.again(file, step.hints(call), checked);
    }

    private static Reply finished(Call call, UploadStep step, ImportWriter writer, ImportPlan plan, Reply done) {
        Careers.recount(call);
        Reply undoable = done.withButton(
                new UploadStep(step.id(), ChosenColumns.NOTHING).button(call, "button.undo", Action.UNDO));
        return plan.findings.joined() == 0
                ? undoable
                : undoable.with(Block.smallPrint(call.words().text("import.joined", plan.findings.joined())))
                        .withButton(
                                PartCommand.button(call.words().plain("button.part"), writer.entry, Optional.empty()));
    }

    private static Reply template(Call call) {
        Attaching.require(call);
        byte[] bytes = Export.template(
                List.of(new Export.Table("games", call.words().list("import.template-headings"), List.of())));
        return Reply.publicly(call.words().text("import.template"))
                .with(Attaching.file(call, new Attachment("template.xlsx", () -> bytes)));
    }

    private Reply preview(Call call, SheetFile file, UploadStep step) throws BadSheet {
        try {
            OpenSheet sheet = OpenSheet.of(file, step.hints(call));
            lastChecked.put(step, sheet.checked());
            return new ImportOffer(call, step).reply(sheet, league);
        } catch (BadSheet e) {
            Text problem = ImportView.problem(e, call.words());
            ColumnChooser chooser = new ColumnChooser(call, file, step);
            if (e.aboutColumns() && chooser.possible()) {
                return chooser.after(problem);
            }
            if (e.why() == BadSheet.Cause.TWO_DATES) {
                return chooser.betweenDates(problem, e.details());
            }
            if (e.readings().isEmpty()) {
                throw e;
            }
            Reply question = Reply.publicly(problem);
            for (Map.Entry<DateOrder, LocalDate> reading : e.readings().entrySet()) {
                question = question.withButton(
                        step.with(reading.getKey()).button(call.words().date(reading.getValue()), Action.DATES));
            }
            return question.withButton(step.button(call, "button.cancel", Action.CANCEL));
        }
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
