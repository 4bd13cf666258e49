/** Reads a club's spreadsheet as people save them, and writes one back. */
@NullMarked
package pipsandpins.sheet;

import org.jspecify.annotations.NullMarked;
