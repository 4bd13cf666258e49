package pipsandpins.sheet;

import java.util.List;

/** The columns that mean something, and their headings in order of preference, without case or punctuation. */
enum Column {
    NAME("player bowler name namn spelare navn spiller playername bowlername team school lag"),
    SCORE("score totalscore resultat poäng"),
    DATE("date datum dato"),
    WEEK("week vecka uge"),
    SEASON("season säsong sæson year år"),
    ABSENT("absent frånvarande frånvaro fraværende fravær"),
    GAMES("games gms serier antalserier spil antalspil"),
    PINS("pinfall pins totalpins käglor slagning kegler"),
    HIGH("higame highgame hgs high högstaserie bästaserie højesteserie bedsteserie"),
    HIGH_SERIES("hiset highset hiseries highseries hss"),
    FORMAT("format"),
    // Only our own export has these three.
    FRAMES("frames"),
    NIGHT("night"),
    KEY("playerkey");

    private final String headings;

    Column(String headings) {
        this.headings = headings;
    }

    List<String> headings() {
        return List.of(headings.split(" "));
    }
}
