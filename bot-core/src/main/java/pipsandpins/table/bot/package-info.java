/** The dice table's commands and its board. */
@NullMarked
package pipsandpins.table.bot;

import org.jspecify.annotations.NullMarked;
