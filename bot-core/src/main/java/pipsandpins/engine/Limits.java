package pipsandpins.engine;

import java.time.Duration;

/**
 * What the operator allows.
 *
 * @param turnTime for servers that have not set their own; zero for no limit
 * @param commandsPerMinute for each user, presses included; 0 for no limit
 */
public record Limits(Duration turnTime, int commandsPerMinute) {}
