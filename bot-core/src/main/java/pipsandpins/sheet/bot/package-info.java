/** Importing and exporting bowling results. */
@NullMarked
package pipsandpins.sheet.bot;

import org.jspecify.annotations.NullMarked;
