/** What finished tables leave behind, and what is counted from it. */
@NullMarked
package pipsandpins.table.bot.records;

import org.jspecify.annotations.NullMarked;
