package pipsandpins.people;

import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.store.JobRunner;

/** What every erasure says of the copies that outlast it. */
public final class InBackups {
    private InBackups() {}

    public static Text line(Call call, JobRunner jobs) {
        return jobs.daysInBackups()
                .map(days -> call.words().text("erased.backups", days))
                .orElse(Text.EMPTY);
    }
}
