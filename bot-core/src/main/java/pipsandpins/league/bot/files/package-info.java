/** A season from a spreadsheet, and to one. */
@NullMarked
package pipsandpins.league.bot.files;

import org.jspecify.annotations.NullMarked;
