package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pipsandpins.bowling.Bowled;

/** Finds the games that a sheet has changed: a new score on a night where an imported one is missing from the sheet. */
public final class Corrections {
    /** A sheet that differs in more is another sheet. */
    private static final int MOST = 2000;

    /** The stored row that a game of the sheet may take the place of. */
    public record Correction(long id, Bowled stored, Bowled corrected) {}

    private record Stored(long id, Bowled game) {}

    private final GameBag unmatched;
    private final GameBag nights = new GameBag();
    private final Map<String, List<Bowled>> added = new LinkedHashMap<>();
    private final Map<String, List<Stored>> missing = new HashMap<>();
    private int candidates;
    private int matched;

    Corrections(GameBag unmatched) {
        this.unmatched = unmatched;
    }

    void existing(Bowled game) {
        nights.add(Merge.night(game));
    }

    void matched() {
        matched++;
    }

    void added(Bowled game) {
        if (candidates <= MOST && nights.had(Merge.night(game))) {
            added.computeIfAbsent(Merge.night(game), night -> new ArrayList<>()).add(game);
            candidates++;
        }
    }

    /** Whether any new game could be a correction. If so, pass each imported row to {@link #consider}. */
    public boolean possible() {
        return candidates > 0 && candidates <= MOST;
    }

    /** Notes an imported row if the sheet no longer has it. */
    public void consider(long id, Bowled game) {
        List<Bowled> news = game.summary() ? null : added.get(Merge.night(game));
        if (news != null && unmatched.take(Merge.identity(game))) {
            List<Stored> gone = missing.computeIfAbsent(Merge.night(game), night -> new ArrayList<>());
            if (gone.size() <= news.size()) {
                gone.add(new Stored(id, game));
            }
        }
    }

    /** None unless it looks like the same sheet: it covers each such night, and changes no more games than it keeps. */
    public List<Correction> found() {
        List<Correction> found = new ArrayList<>();
        added.forEach((night, news) -> {
            List<Stored> gone = missing.getOrDefault(night, List.of());
            for (int i = 0; gone.size() <= news.size() && i < gone.size(); i++) {
                found.add(new Correction(gone.get(i).id(), gone.get(i).game(), news.get(i)));
            }
        });
        boolean oneDated = found.size() == 1 && found.get(0).stored().onKnownNight();
        return found.size() <= matched || oneDated ? found : List.of();
    }
}
