/** Takes a request to its command: parses, limits, authorises, keeps order, and saves each event once. */
@NullMarked
package pipsandpins.engine;

import org.jspecify.annotations.NullMarked;
