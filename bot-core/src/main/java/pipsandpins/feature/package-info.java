/** What a feature is to the rest of the bot: its commands, settings, deadlines, leaderboards and stored data. */
@NullMarked
package pipsandpins.feature;

import org.jspecify.annotations.NullMarked;
