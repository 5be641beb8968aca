package pct.forge.api;

/**
 * What someone has written on a pull request.
 *
 * @param id unique among the pull request's comments of every kind
 * @param place the file and the lines that it is about, or empty
 */
public record Comment(String id, String author, String text, String place) {}
