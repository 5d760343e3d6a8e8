import java.util.Map;
import java.util.Objects;

/** One term of a line, where it took part in a match. Its lemma and data are worked out when they are asked for. */
public final class TermMatch extends TextPlace {
    private final TableMatcher.TableTerm found;

    TermMatch(String searched, TextPlace match, TableMatcher.TableTerm found) {
        super(searched, match, found.start(), found.end());
        this.found = found;
    }

    /** {@return the term's name} */
    public String getTerm() {
        return found.name();
    }

    /** {@return the dictionary form as the spec gives it; for an open stem the best guess; null if there is none} */
    public String getLemma() {
        return found.lemma();
    }

    /** {@return what the term's data, or the lemma's row in a termbase, carries} */
    public Map<String, String> getData() {
        return found.data();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TermMatch && isSamePlace((TermMatch) other) && getTerm().equals(((TermMatch) other).getTerm());
    }

    @Override
    public int hashCode() {
        return Objects.hash(getTerm(), getText(), getStart());
    }

    @Override
    public String toString() {
        return getTerm() + " at " + getStart() + ".." + getEnd() + ": " + getText();
    }
}
