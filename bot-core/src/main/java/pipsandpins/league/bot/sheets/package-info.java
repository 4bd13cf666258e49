/** A team's scores for a week, typed or from a lane. */
@NullMarked
package pipsandpins.league.bot.sheets;

import org.jspecify.annotations.NullMarked;
