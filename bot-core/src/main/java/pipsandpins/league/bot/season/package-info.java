/** A season as it is stored, and as a request reads and changes it. */
@NullMarked
package pipsandpins.league.bot.season;

import org.jspecify.annotations.NullMarked;
