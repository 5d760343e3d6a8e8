/** Blanks what the writer of a Markdown text does not assert, one code point for one. It follows markdown.py. */
final class Markdown {
    // Inline code becomes a word of this letter, which no pattern lists, so its neighbours stay apart.
    private static final int CODE_LETTER = 0x01c2;
    private static final int CODE_WORD = 40;
    private static final String BLANKS = " \t";
    private static final String DIGITS = "0123456789";
    private static final String NAME = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    private static final String[] HIDING_TAGS = {"thinking", "think", "code", "pre", "blockquote", "script", "style"};
    private static final String[] BREAKING_TAGS = {"br", "p", "div", "li", "td", "th", "summary"};

    private final int[] text;
    private final int[] out;
    private final java.util.Set<String> absent = new java.util.HashSet<>();

    private Markdown(int[] text) {
        this.text = text;
        this.out = text.clone();
    }

    /** The text without its code, block quotes, unticked tasks, link targets, tags and thinking, in linear time. */
    static int[] blank(int[] text) {
        Markdown reader = new Markdown(text);
        reader.read();
        return reader.out;
    }

    private void read() {
        String fence = "";
        int fenceSize = 0, fenceIndent = 0;
        boolean afterBlank = true, inList = false, inTask = false, inTable = false;
        int start = 0;
        while (start < text.length) {
            int end = lineEnd(start);
            int first = skip(start, end, BLANKS);
            int indent = first - start + 3 * count(start, first, "\t");
            int body = afterListMarkers(first, end);
            int stop = end;
            if (fenceSize > 0) {
                int run = skip(first, end, fence);
                if (run - first >= fenceSize && indent < fenceIndent + 4 && skip(run, end, BLANKS) == end) {
                    fenceSize = 0;
                }
                fill(start, end);
            } else if (first == end) {
                afterBlank = true;
                inTask = inTable = false;
            } else if (indent >= 4 && afterBlank && !inList && body == first) {
                fill(start, end);
            } else {
                inList = body > first || (inList && (indent > 0 || !afterBlank));
                inTask = body > first ? has(body, "[ ]") : inTask && indent > 0;
                inTable = count(body, end, "|") > 0 && (inTable || at(body) == '|' || isTableRule(nextLine(end)));
                afterBlank = false;
                fence = at(body) == '~' ? "~" : "`";
                fenceIndent = indent + body - first;
                int run = skip(body, end, fence);
                if (run - body >= 3 && count(run, end, fence) == 0) fenceSize = run - body;
                if (fenceSize > 0 || inTask || at(body) == '>' || isLinkDefinition(body, end)) {
                    fill(start, end);
                } else {
                    if (body > first && has(body, "[x] ")) {
                        fill(body, body + 3);
                        body += 3;
                    }
                    stop = readInline(body, end, inTable);
                }
            }
            start = stop > end ? stop : nextLine(end);
        }
    }

    private int afterListMarkers(int start, int end) {
        while (true) {
            int digits = skip(start, end, DIGITS);
            if (!is(digits, digits > start ? ".)" : "-*+") || !is(digits + 1, BLANKS)) return start;
            start = skip(digits + 1, end, BLANKS);
        }
    }

    private boolean isTableRule(int start) {
        int end = skip(start, text.length, "|-: \t");
        return isBreak(end) && count(start, end, "|") > 0 && count(start, end, "-") > 0;
    }

    private boolean isLinkDefinition(int start, int end) {
        int close = start;
        while (close < end && at(close) != ']') close += 1;
        int target = skip(close + 2, end, BLANKS);
        boolean isAddress = has(target, "http://") || has(target, "https://");
        return at(start) == '[' && has(close, "]:") && isAddress;
    }

    /** Gives the offset at which it stopped. That is past the line's end if an element goes on there. */
    private int readInline(int start, int end, boolean inTable) {
        java.util.Map<Integer, Integer> lastTicks = new java.util.HashMap<>();
        int at = start;
        while (at < end) {
            int run = skip(at, end, "`");
            if (run > at) lastTicks.put(run - at, at);
            at = Math.max(run, at + 1);
        }
        java.util.Deque<Integer> brackets = new java.util.ArrayDeque<>();
        at = start;
        while (at < end) {
            int found = text[at], after = at + 1;
            if (found == '\\' && is(after, "\\`[]<|")) {
                after += 1;
            } else if (found == '`') {
                after = skip(at, end, "`");
                if (lastTicks.getOrDefault(after - at, 0) > at) after = blankCode(at, after, end);
            } else if (found == '[') {
                brackets.push(at);
            } else if (found == ']' && !brackets.isEmpty()) {
                after = blankLink(brackets.pop(), at, end);
            } else if (found == '<') {
                after = blankTag(at, end, at == start);
            } else if (found == '|' && inTable) {
                breakClause(at(at - 1) == ' ' ? at - 1 : at, at(after) == ' ' ? after + 1 : after);
            }
            at = after;
        }
        return at;
    }

    private int blankCode(int start, int inside, int end) {
        int close = inside, stop = inside;
        while (stop - close != inside - start) {
            close = stop;
            while (at(close) != '`') close += 1;
            stop = skip(close, end, "`");
        }
        for (int at = start; at < stop; at += 1) {
            out[at] = (at - start) % CODE_WORD == CODE_WORD - 1 ? ' ' : CODE_LETTER;
        }
        if (mayBeLetter(start - 1)) out[start] = ' ';
        if (mayBeLetter(stop)) out[stop - 1] = ' ';
        return stop;
    }

    private int blankLink(int opening, int closing, int end) {
        int stop = targetEnd(closing + 1, end);
        if (stop < 0) return closing + 1;
        out[opening] = ' ';
        fill(closing, stop);
        // A phrase reaches across only a few blanks, so the end of a sentence is repeated next to the link's words.
        if (isBreak(stop)) {
            out[closing] = '\n';
        } else if (is(stop, ".!?") && !mayBeLetter(stop + 1)) {
            out[closing] = at(stop);
        }
        return stop;
    }

    /** Of {@code (address "title")} or {@code [label]}; -1 if neither starts here. */
    private int targetEnd(int start, int end) {
        if (at(start) == '[') {
            int stop = skip(start + 1, end, NAME);
            return at(stop) == ']' ? stop + 1 : -1;
        }
        int depth = 0;
        boolean inTitle = false;
        for (int at = start; at < end && at(start) == '(' && !has(at, "]("); at += 1) {
            int found = text[at];
            depth += found == '(' ? 1 : found == ')' ? -1 : 0;
            if (depth == 0) return at + 1;
            if (found == ' ' && !inTitle) {
                if (!is(at + 1, "\"'")) return -1;
                inTitle = true;
            }
        }
        return -1;
    }

    private int blankTag(int start, int end, boolean opensLine) {
        if (has(start, "<!--")) return blankThrough(start, start + 1, "-->", false);
        int name = at(start + 1) == '/' ? start + 2 : start + 1;
        int nameEnd = skip(name, end, NAME);
        int close = nameEnd;
        while (close < end && !is(close, "<>")) close += 1;
        boolean hasAttributes = at(nameEnd) == ' ' && count(nameEnd, close, "=") > 0;
        boolean isBare = skip(nameEnd, close, " /") == close;
        if (nameEnd == name || is(name, DIGITS) || at(close) != '>' || !(hasAttributes || isBare)) return start + 1;
        fill(start, close + 1);
        for (String tag : BREAKING_TAGS) {
            if (nameEnd - name == tag.length() && has(name, tag)) breakClause(start, start + 2);
        }
        for (String tag : HIDING_TAGS) {
            if (nameEnd - name == tag.length() && has(start + 1, tag) && at(close - 1) != '/') {
                return blankThrough(start, close + 1, "</" + tag + ">", opensLine);
            }
        }
        return close + 1;
    }

    private int blankThrough(int start, int inside, String closing, boolean mayStayOpen) {
        int at = absent.contains(closing) ? text.length : inside;
        while (at < text.length && !has(at, closing)) at += 1;
        if (at == text.length) {
            absent.add(closing);
            if (!mayStayOpen) return inside;
        }
        int stop = Math.min(at + closing.length(), text.length);
        fill(start, stop);
        if (!closing.equals("-->")) {
            out[start] = closing.equals("</code>") && !mayBeLetter(start - 1) ? CODE_LETTER : '\n';
        }
        return stop;
    }

    /** A phrase may cross one line break, but not two. */
    private void breakClause(int start, int end) {
        java.util.Arrays.fill(out, start, end, '\n');
    }

    private void fill(int start, int end) {
        for (int at = start; at < end; at += 1) {
            if (!isBreak(at)) out[at] = ' ';
        }
    }

    private int at(int offset) {
        return offset >= 0 && offset < text.length ? text[offset] : '\n';
    }

    private boolean is(int offset, String characters) {
        return characters.indexOf(at(offset)) >= 0;
    }

    private boolean isBreak(int offset) {
        return at(offset) == '\n' || at(offset) == '\r';
    }

    private boolean mayBeLetter(int offset) {
        return at(offset) >= 0xc0 || is(offset, NAME);
    }

    /** Whether the word stands here, in either case of its ASCII letters. */
    private boolean has(int offset, String word) {
        for (int index = 0; index < word.length(); index += 1) {
            int found = at(offset + index);
            if ((found >= 'A' && found <= 'Z' ? found + 32 : found) != word.charAt(index)) return false;
        }
        return true;
    }

    private int skip(int start, int end, String characters) {
        while (start < end && is(start, characters)) start += 1;
        return start;
    }

    private int count(int start, int end, String character) {
        int total = 0;
        for (int at = start; at < end; at += 1) total += is(at, character) ? 1 : 0;
        return total;
    }

    private int lineEnd(int start) {
        while (!isBreak(start)) start += 1;
        return start;
    }

    private int nextLine(int end) {
        return end + (has(end, "\r\n") ? 2 : 1);
    }
}
