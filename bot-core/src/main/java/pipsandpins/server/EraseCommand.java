package pipsandpins.server;

import java.time.Duration;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.people.InBackups;
import pipsandpins.store.Job;
import pipsandpins.store.JobRunner;
import pipsandpins.store.Jobs;

/** Erases everything that the server has stored, after Confirm. */
record EraseCommand(JobRunner jobs) implements Command {
    /** A Confirm button left in the chat must not wipe next season too. */
    private static final Duration VALID = Duration.ofMinutes(10);

    @Override
    public Declaration declaration() {
        return Declaration.of("erase", Declaration.Access.ADMIN);
    }

    @Override
    public Weight weight(ButtonData pressed) {
        return Weight.HEAVY;
    }

    @Override
    public Reply run(Call call) {
        return Cancel.orConfirm(
                call,
                Reply.privately(call.words().text("erase.sure")),
                "erase",
                call.now().plus(VALID).getEpochSecond());
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        if (call.now().getEpochSecond() > data.number(0)) {
            throw new Refusal("erase.expired");
        }
        call.save(Jobs.starting(Job.erasing(call.server()), call.eventId()));
        Text done = call.words().text(jobs.finishThoseOf(call.eventId()) ? "erase.done" : "erase.under-way");
        return Reply.replacing(Text.lines(done, InBackups.line(call, jobs))).withToast(done);
    }
}
