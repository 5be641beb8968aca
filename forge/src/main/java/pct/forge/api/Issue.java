package pct.forge.api;

/** An issue's own text. Its number is text, because Gitee's has letters. */
public record Issue(String number, String title, String body) {}
