/** Puts the engine, the commands and the bot's own chores together. */
@NullMarked
package pipsandpins.bot;

import org.jspecify.annotations.NullMarked;
