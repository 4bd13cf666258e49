/** Twos &amp; Fives at the bot's table. */
@NullMarked
package pipsandpins.twos.bot;

import org.jspecify.annotations.NullMarked;
