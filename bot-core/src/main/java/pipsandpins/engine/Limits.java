package pipsandpins.engine;

import java.util.Map;

/**
 * What the operator allows.
 *
 * @param defaultSettings by key, for servers that have not set their own
 * @param commandsPerMinute for each user, presses included; 0 for no limit
 */
public record Limits(Map<String, String> defaultSettings, int commandsPerMinute) {}
