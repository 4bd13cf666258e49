package pipsandpins.league.bot.sheets;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Team;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.people.ThatsMe;

/** The caller, as someone who sends a team's scores for a week. */
public record Sender(OpenSeason league, int team, int week) {
    /** Which team the caller means. It gives no right to send for it. */
    static Optional<Integer> ownTeam(OpenSeason league) {
        return league.season()
                .teamOf(league.call.callerId())
                .or(() -> ThatsMe.namesake(league.call).flatMap(league.season()::teamOf));
    }

    public void requireRight() {
        if (team >= league.season().teams().size()) {
            throw new Refusal("league.edit-gone");
        }
        if (!maySend()) {
            Refusal refusal = new Refusal("match.not-yours", league.teams().shown(team));
            throw unprovenGuest().isPresent() ? refusal.leadingTo(ThatsMe.toLink(league.call)) : refusal;
        }
    }

    /** The guest on that team who has the caller's name, where the caller has no other claim to it. */
    Optional<String> unprovenGuest() {
        return ThatsMe.namesake(league.call).filter(guest -> members().contains(guest) && !maySend());
    }

    /** Refuses unless the team has a match or a bye that week. */
    void requireMatch() {
        if (league.season().teams().size() < 2) {
            throw new Refusal("match.one-team");
        }
        if (league.results().match(team, week).isEmpty()) {
            throw new Refusal(
                    league.terms().rollOff(week) ? "match.no-roll-off" : "match.not-playing",
                    league.teams().shown(team),
                    week);
        }
    }

    private boolean maySend() {
        return members().contains(league.call.callerId()) || league.call.admin();
    }

    private List<String> members() {
        Team own = league.season().teams().get(team);
        return Stream.concat(own.roster(week).stream(), own.roster().stream()).toList();
    }
}
