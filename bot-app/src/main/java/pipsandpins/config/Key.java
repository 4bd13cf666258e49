package pipsandpins.config;

/** Every setting: its key in the file, and its variable, which wins. */
public enum Key {
    PIPS_DATABASE("database"),
    PIPS_BACKUPS("backups"),
    PIPS_BACKUP_DIR("backup_dir"),
    PIPS_TURN_SECONDS("turn_seconds"),
    PIPS_COMMANDS_PER_MINUTE("commands_per_minute"),
    PIPS_PRIVACY_URL("privacy_url"),
    DISCORD_TOKEN("discord.token"),
    DISCORD_TOKEN_FILE("discord.token_file"),
    DISCORD_API_URL("discord.api_url"),
    DISCORD_SHARD_TOTAL("discord.shard_total"),
    DISCORD_SHARDS("discord.shards"),
    TELEGRAM_TOKEN("telegram.token"),
    TELEGRAM_TOKEN_FILE("telegram.token_file"),
    TELEGRAM_API_URL("telegram.api_url"),
    PIPS_HTTP_PORT("http.port"),
    PIPS_HTTP_HOST("http.host");

    private final String inFile;

    Key(String inFile) {
        this.inFile = inFile;
    }

    String inFile() {
        return inFile;
    }
}
