package pct.executor.terminal;

import java.util.List;

/**
 * What an interactive terminal shows.
 *
 * @param text its history and its rows, with wrapped lines joined
 * @param rows the visible ones, with the sequences that give their styles
 * @param row of the cursor, from 0
 */
public record Screen(String text, List<String> rows, int row, int column) {}
