/** A place in the searched text. Ends are exclusive. */
public abstract class TextPlace {
    private final String text;
    private final int start;
    private final int codePointStart;
    private final int codePointEnd;

    // Counting goes on from an earlier place, if there is one, so that many matches cost one pass over the text.
    TextPlace(String searched, TextPlace earlier, int codePointStart, int codePointEnd) {
        this.start = earlier == null
            ? searched.offsetByCodePoints(0, codePointStart)
            : searched.offsetByCodePoints(earlier.start, codePointStart - earlier.codePointStart);
        this.text = searched.substring(start, searched.offsetByCodePoints(start, codePointEnd - codePointStart));
        this.codePointStart = codePointStart;
        this.codePointEnd = codePointEnd;
    }

    /** {@return the text at this place} */
    public String getText() {
        return text;
    }

    /** {@return the start in UTF-16 units, as substring counts} */
    public int getStart() {
        return start;
    }

    /** {@return the end in UTF-16 units, as substring counts} */
    public int getEnd() {
        return start + text.length();
    }

    /** {@return the start in code points, as morphrex counts} */
    public int getCodePointStart() {
        return codePointStart;
    }

    /** {@return the end in code points, as morphrex counts} */
    public int getCodePointEnd() {
        return codePointEnd;
    }

    boolean isSamePlace(TextPlace other) {
        return start == other.start && codePointStart == other.codePointStart && text.equals(other.text);
    }
}
