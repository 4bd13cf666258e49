package pipsandpins.sheet;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.text.Names;

/** The columns that mean something, and their headings in order of preference, without case or punctuation. */
enum Column {
    NAME("player bowler name namn spelare navn spiller playername bowlername jugador nombre"),
    FIRST_NAME("firstname förnamn fornavn"),
    LAST_NAME("lastname surname efternamn efternavn"),
    TEAM("team school lag hold"),
    SCORE("score totalscore resultat poäng"),
    SCRATCH("scratch puntos"),
    DATE("date datum dato fecha"),
    WEEK("week vecka uge"),
    SEASON("season säsong sæson year år"),
    ABSENT("absent abs frånvarande frånvaro fraværende fravær"),
    BLIND("blind ciego"),
    GAMES("games gms serier antalserier spil antalspil"),
    PINS("pinfall pins totalpins käglor slagning kegler"),
    HIGH("higame highgame hgs high högstaserie bästaserie højesteserie bedsteserie"),
    HIGH_SERIES("hiset highset hiseries highseries hss"),
    FORMAT("format"),
    LEAGUE("league liga"),
    PRACTICE("practice practise training träning træning"),
    // These two hold no score, and are listed so that their headings are not taken for bowlers' names.
    GAME_NUMBER("game serie spil gamenum gamenumber gameno"),
    OTHER("notes note noter anteckningar series"),
    // These four are read only for a league.
    OPPONENT("opponent opponents versus vs against motståndare modstander"),
    LANES("lanes lane banor bana baner bane"),
    ENTERING(
            "enteringaverage enteringavg entering entavg bookaverage bookavg startingaverage startaverage ingångssnitt startsnitt indgangssnit startsnit"),
    TEAM_NUMBER("teamno teamnumber teamnr lagnr lagnummer holdnr holdnummer"),
    // Only our own export has these three.
    FRAMES("frames"),
    NIGHT("night"),
    KEY("playerkey");

    private static final Set<String> ALL =
            Stream.of(values()).flatMap(column -> column.headings().stream()).collect(Collectors.toUnmodifiableSet());

    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\d]");

    private final String headings;

    Column(String headings) {
        this.headings = headings;
    }

    List<String> headings() {
        return List.of(headings.split(" "));
    }

    static List<Column> ofALeague() {
        return List.of(OPPONENT, LANES, ENTERING, TEAM_NUMBER);
    }

    static String plain(String heading) {
        return PUNCTUATION.matcher(Names.key(heading)).replaceAll("");
    }

    static boolean known(String plainHeading) {
        return ALL.contains(plainHeading);
    }
}
