import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The matcher that runs a pattern's tables. It reads them when it is first used, and is safe to use from any thread.
 *
 * <p>One automaton finds the words that start at a place, and a short backtracking program puts them together. The
 * program holds every rule about blanks, gaps and clauses, so this class knows none of them. Texts are code points.
 */
final class TableMatcher {
    private static final int ACCEPT = 0, WORDS = 1, RUN = 2, CHOICE = 3, LOOK = 4, BOUNDARY = 5, LATER = 6, EARLIER = 7,
        REMEMBER = 9;
    // A text is searched between two line breaks, and beyond each is a character of class 0, which is in no set.
    private static final int PADDING = 2;

    private final String[] pieces;
    private volatile PatternTables loaded;

    // In pieces, because a string constant holds at most 65,535 bytes.
    TableMatcher(String... pieces) {
        this.pieces = pieces;
    }

    private PatternTables tables() {
        if (loaded == null) loaded = new PatternTables(String.join("", pieces));
        return loaded;
    }

    boolean matches(int[] text) {
        return new TableSearch(tables(), text).match(PADDING) != null;
    }

    List<TableHit> find(int[] text) {
        TableSearch search = new TableSearch(tables(), text);
        List<TableHit> hits = new ArrayList<>();
        for (TableHit hit = search.match(PADDING); hit != null; hit = search.match(hit.end + PADDING)) hits.add(hit);
        return hits;
    }

    /** The rules whose words the text's opening has most of. Where that says little, they are all there. */
    List<String> likeliestRules(int[] text) {
        PatternTables tables = tables();
        TableSearch search = new TableSearch(tables, Arrays.copyOf(text, Math.min(text.length, 400)));
        int[] votes = new int[tables.lines.length], voters = new int[votes.length];
        for (int at = PADDING; (at = search.firstStart(tables.header[0], at, search.end - 1)) >= 0; at++) {
            int count = 0;
            for (int line = 0; line < votes.length; line++) {
                if (search.starts(tables.program[tables.lines[line][1]][1], at)) voters[count++] = line;
            }
            for (int voter = 0; voter < count; voter++) votes[voters[voter]] += 120 / count;
        }
        int best = Arrays.stream(votes).max().orElse(0);
        List<String> rules = new ArrayList<>();
        for (int line = 0; line < votes.length; line++) {
            if (best - votes[line] < 180 || 4 * votes[line] >= 3 * best) rules.add(tables.text(tables.lines[line][0]));
        }
        return rules;
    }

    /** A match as the matcher finds it. Offsets are code points. */
    static final class TableHit {
        int start, end;
        String rule;
        final List<TableTerm> terms = new ArrayList<>();
    }

    /** The tokens of one term in a match, each as its report's number, start and end. */
    static final class TableTerm {
        private final PatternTables tables;
        private final int[] text;
        private final List<int[]> tokens = new ArrayList<>();

        private TableTerm(PatternTables tables, int[] text) {
            this.tables = tables;
            this.text = text;
        }

        String name() {
            return tables.text(tables.lists[tokens.get(0)[0]][1]);
        }

        int start() {
            return tokens.get(0)[1];
        }

        int end() {
            return tokens.get(tokens.size() - 1)[2];
        }

        String lemma() {
            FormReading reading = reading();
            return reading == null ? null : reading.lemma;
        }

        Map<String, String> data() {
            Map<String, String> data = new TreeMap<>();
            for (int at = tokens.size() - 1; at >= 0; at--) tables.addData(tables.lists[tokens.get(at)[0]][2], data);
            FormReading reading = reading();
            if (reading != null) tables.addData(reading.data, data);
            return data;
        }

        private FormReading reading() {
            int node = 0;
            String form = "";
            for (int[] token : tokens) {
                int[] report = tables.lists[token[0]];
                String taken = new String(text, token[1], token[2] - token[1]);
                if (node == 0) {
                    node = report[3];
                    form = taken;
                } else if (report[3] == node && report[4] != 0) {
                    // The graph reads a particle first, so that all verbs share their endings.
                    return tables.lookUp(node, taken + " " + form);
                }
            }
            return node == 0 ? null : tables.lookUp(node, form);
        }
    }

    /** One way to read a form. Only a listed lemma has a rank, which is its place in the spec. */
    private static final class FormReading {
        final String lemma;
        final int rank, data;

        FormReading(String lemma, int rank, int data) {
            this.lemma = lemma;
            this.rank = rank;
            this.data = data;
        }
    }

    /** A token is a set of words or a set of characters. A set of tokens is a row of `width` numbers in `bits`. */
    private static final class PatternTables {
        final int[] header;
        final int[][] program, lines, graph, labels, lists;
        /** Which kinds of character go on with a word after one of this class, and its own kind. */
        final int[] joinsNext, joinsPrevious;
        /** Each state's row: where the next state's row starts for each column, and last the state's set of tokens. */
        final int[] rows;
        /** Each class's column. Classes that no word tells apart share one. */
        final int[] columns;
        /** The tokens of class 0 are the set of the number `firstClassSet`, and those of the other classes follow. */
        final int lastColumn, firstClassSet;
        private final int[] rangeStarts, rangeClasses, lowClasses = new int[0x3100];
        private final long[] bits;
        private final int width;

        PatternTables(String encoded) {
            String[] sections = encoded.split("!", -1);
            int[] ranges = records(sections[1])[0];
            int[][] classes = records(sections[2]), sets = records(sections[3]), states = records(sections[4]);
            header = records(sections[0])[0];
            program = records(sections[5]);
            lines = records(sections[6]);
            graph = records(sections[7]);
            labels = records(sections[8]);
            lists = records(sections[9]);
            int classCount = classes.length;
            columns = Arrays.stream(classes).mapToInt(each -> each[2]).toArray();
            lastColumn = Arrays.stream(columns).max().orElse(0) + 1;
            firstClassSet = sets.length;
            rangeStarts = new int[ranges.length / 2];
            rangeClasses = new int[ranges.length / 2];
            for (int range = 0, start = 0; range < rangeStarts.length; range++) {
                rangeStarts[range] = start += ranges[2 * range];
                rangeClasses[range] = ranges[2 * range + 1];
            }
            for (int code = 0; code < lowClasses.length; code++) lowClasses[code] = searchClass(code);
            joinsNext = new int[classCount];
            joinsPrevious = new int[classCount];
            width = header[8] / 64 + 1;
            bits = new long[(sets.length + classCount) * width];
            for (int set = 0; set < sets.length; set++) addTokens(set, sets[set], 0);
            for (int each = 0; each < classCount; each++) {
                joinsNext[each] = classes[each][0];
                joinsPrevious[each] = classes[each][1];
                addTokens(firstClassSet + each, classes[each], 3);
            }
            // A row is stored as changes to an earlier one.
            int size = lastColumn + 1;
            rows = new int[states.length * size];
            for (int number = 0; number < states.length; number++) {
                int[] state = states[number];
                System.arraycopy(rows, state[1] * size, rows, number * size, size);
                for (int index = 2; index < state.length; index += 2) {
                    for (int column : lists[state[index]]) rows[number * size + column] = state[index + 1] * size;
                }
                rows[number * size + lastColumn] = state[0];
            }
        }

        /** A number is any leading digits from ] to ~, and a last digit from # to [. */
        private static int[][] records(String section) {
            String[] texts = section.split(" ", -1);
            int[][] records = new int[texts.length][];
            for (int record = 0; record < texts.length; record++) {
                int[] numbers = new int[texts[record].length()];
                int count = 0, leading = 0;
                for (char code : texts[record].toCharArray()) {
                    if (code < 93) numbers[count++] = leading * 57 + code - 35;
                    leading = code < 93 ? 0 : leading * 34 + code - 93;
                }
                records[record] = Arrays.copyOf(numbers, count);
            }
            return records;
        }

        /** Each token is stored as its distance from the one before. */
        private void addTokens(int set, int[] distances, int first) {
            for (int at = first, token = 0; at < distances.length; at++) {
                token += distances[at];
                bits[set * width + token / 64] |= 1L << token % 64;
            }
        }

        private int searchClass(int code) {
            int found = Arrays.binarySearch(rangeStarts, code);
            return rangeClasses[found >= 0 ? found : -found - 2];
        }

        int classOf(int code) {
            return code < lowClasses.length ? lowClasses[code] : searchClass(code);
        }

        boolean has(int set, int token) {
            return (bits[set * width + token / 64] & 1L << token % 64) != 0;
        }

        String text(int index) {
            return new String(lists[index], 0, lists[index].length);
        }

        void addData(int index, Map<String, String> data) {
            int[] texts = lists[index];
            for (int at = 0; at < texts.length; at += 2) data.put(text(texts[at]), text(texts[at + 1]));
        }

        /** A form's reading: that of a listed lemma if one fits, else of a known one, else the shortest guess. */
        FormReading lookUp(int node, String form) {
            TableSearch search = new TableSearch(this, form.codePoints().toArray());
            FormReading best = null;
            for (FormReading reading : search.readings(node, PADDING, search.end)) {
                if (best == null || cost(reading) < cost(best)) best = reading;
            }
            return best;
        }

        private int cost(FormReading reading) {
            if (reading.rank > 0) return reading.rank;
            int[] lemma = reading.lemma.codePoints().toArray();
            boolean isKnown = Arrays.stream(lists[header[6]]).anyMatch(known -> Arrays.equals(lists[known], lemma));
            return (isKnown ? 1_000_000_000 : 2_000_000_000) + lemma.length;
        }

        String small(int code) {
            int[] pairs = lists[header[7]];
            for (int at = 0; at < pairs.length; at += 2) if (pairs[at] == code) return new String(pairs, at + 1, 1);
            return new String(Character.toChars(code));
        }
    }

    /** One text on its way through one pattern. Offsets count the padding, and -1 is no place. */
    private static final class TableSearch {
        final int end;
        private final PatternTables tables;
        private final int[] text, classes;
        /** The tokens of the last match, from last to first. */
        private final List<int[]> trail = new ArrayList<>();
        private Set<Long> failed = new HashSet<>();
        private int arrivalStart, arrivalEnd;
        /** For each place that has been walked, if at most one form starts there: one more than its set of tokens. */
        private final int[] walked;

        TableSearch(PatternTables tables, int[] text) {
            this.tables = tables;
            this.text = text;
            end = text.length + PADDING;
            classes = new int[end + PADDING];
            walked = new int[end + PADDING];
            classes[1] = classes[end] = tables.classOf('\n');
            for (int at = 0; at < text.length; at++) classes[at + PADDING] = tables.classOf(text[at]);
        }

        /** The first match that starts at `first` or later, or null. */
        TableHit match(int first) {
            for (int start = first; (start = firstStart(tables.header[0], start, end - 1)) >= 0; start++) {
                if (failed.size() > 30_000) failed = new HashSet<>();
                for (int[] line : tables.lines) {
                    trail.clear();
                    int found = run(line[1], start);
                    if (found >= 0 && run(line[2], start) >= 0) return hit(start, found, line[0]);
                }
            }
            return null;
        }

        private TableHit hit(int start, int found, int rule) {
            TableHit hit = new TableHit();
            hit.start = start - PADDING;
            hit.end = found - PADDING;
            hit.rule = tables.text(rule);
            Map<Integer, TableTerm> uses = new TreeMap<>();
            for (int index = trail.size() - 1; index >= 0; index--) {
                int use = tables.lists[trail.get(index)[0]][0];
                if (uses.putIfAbsent(use, new TableTerm(tables, text)) == null) hit.terms.add(uses.get(use));
                uses.get(use).tokens.add(trail.get(index));
            }
            return hit;
        }

        /** The first of the places that is inside no word, and at which one of a phrase's signs is met. */
        int firstStart(int list, int first, int last) {
            int[] signs = tables.lists[list];
            for (int place = first; place <= last; place++) {
                if (!isBoundary(place) || !starts(signs[0], place)) continue;
                // The signs that can start at nearly every word come first.
                boolean isRare = starts(signs[1], place);
                for (int sign = 2; sign < signs.length && (isRare || signs[sign + 4] != 0); sign += 5) {
                    int far = starts(signs[sign], place) ? furthest(place, 1, signs[sign + 2], signs[sign + 3]) : -1;
                    for (int at = place; at <= far; at++) if (isBoundary(at) && starts(signs[sign + 1], at)) return place;
                }
            }
            return -1;
        }

        private boolean isBoundary(int at) {
            return (tables.joinsNext[classes[at - 1]] & tables.joinsPrevious[classes[at]]) == 0;
        }

        private int next(int row, int at) {
            return tables.rows[row + tables.columns[classes[at]]];
        }

        private boolean isIn(int token, int at) {
            return tables.has(tables.firstClassSet + classes[at], token);
        }

        /** Whether the token starts here. Token 0 asks for nothing. */
        boolean starts(int token, int start) {
            if (token == 0 || isIn(token, start)) return true;
            return walked[start] != 0 ? tables.has(walked[start] - 1, token) : hasForm(token, start);
        }

        private boolean hasForm(int token, int start) {
            int forms = 0, last = 0, row = tables.lastColumn + 1;
            boolean isFound = false;
            for (int at = start; at < start + tables.header[1] && (row = next(row, at)) != 0; at++) {
                if (tables.rows[row + tables.lastColumn] != 0 && isBoundary(at + 1)) {
                    forms++;
                    last = tables.rows[row + tables.lastColumn];
                    isFound = isFound || tables.has(last, token);
                }
            }
            if (forms < 2) walked[start] = last + 1;
            return isFound;
        }

        /** Where the program ends when it is run from this step and place. */
        private int run(int number, int at) {
            for (int[] step = tables.program[number]; starts(step[1], at); step = tables.program[number = step[2]]) {
                int found;
                switch (step[0]) {
                    case ACCEPT:
                        return at;
                    case CHOICE:
                        for (int index = 3; index < step.length; index++) {
                            if ((found = run(step[index], at)) >= 0) return found;
                        }
                        break;
                    case WORDS:
                        for (int next = end + 1; (next = formEnd(step[4], at, next)) >= 0; ) {
                            if (step[5] != 0 && formEnd(step[5], at, end + 1) >= 0) break;
                            if ((found = goOn(step, at, next)) >= 0) return found;
                        }
                        return -1;
                    case RUN:
                        int[] stretch = tables.lists[step[5]];
                        int length = length(stretch, at), way = stretch[0] != 0 ? -1 : 1;
                        if (length < stretch[2]) return -1;
                        for (; step[4] != 0 && length > stretch[2]; length--) {
                            if ((found = goOn(step, at, at + way * length)) >= 0) return found;
                        }
                        if (step[3] != 0) return goOn(step, at, at + length);
                        at += way * length;
                        break;
                    case REMEMBER:
                        long key = (long) at * tables.program.length + number;
                        found = failed.contains(key) ? -1 : run(step[2], at);
                        if (found < 0) failed.add(key);
                        return found;
                    default:
                        if (!holds(step, at)) return -1;
                }
            }
            return -1;
        }

        private int goOn(int[] step, int start, int next) {
            int found = run(step[2], next);
            if (found >= 0 && step[3] != 0) trail.add(new int[] {step[3], start - PADDING, next - PADDING});
            return found;
        }

        /** The tests, which take no text. */
        private boolean holds(int[] step, int at) {
            switch (step[0]) {
                case LOOK:
                    return run(step[3], at) >= 0 == (step[4] != 0);
                case BOUNDARY:
                    return isBoundary(at);
                case LATER:
                    return fits(step, at, at + length(tables.lists[step[4]], at));
                case EARLIER:
                    // What fails to arrive in one window may arrive in the next, so the failures are kept apart.
                    Set<Long> outer = failed;
                    int outerStart = arrivalStart, outerEnd = arrivalEnd;
                    failed = new HashSet<>();
                    arrivalStart = at - length(tables.lists[step[4]], at);
                    arrivalEnd = at;
                    boolean isFound = fits(step, furthest(arrivalStart, -1, step[6], step[7]), at);
                    failed = outer;
                    arrivalStart = outerStart;
                    arrivalEnd = outerEnd;
                    return isFound;
                default:
                    return arrivalStart <= at && at <= arrivalEnd;
            }
        }

        /** Whether the phrase that this step looks for starts at one of the places. */
        private boolean fits(int[] step, int first, int last) {
            for (int at = first; (at = firstStart(step[5], at, last)) >= 0; at++) {
                if (run(step[3], at) >= 0) return true;
            }
            return false;
        }

        /** How far a phrase can reach that holds at most so many characters, and so many words that a space follows. */
        private int furthest(int at, int way, int characters, int words) {
            int space = tables.classOf(' ');
            int limit = way > 0 ? Math.min(at + characters, end) : Math.max(at - characters, 1);
            while (at != limit && words >= 0) {
                at += way;
                if (classes[at] == space && tables.joinsNext[classes[at - 1]] != 0) words--;
            }
            return at;
        }

        /** How many characters a stretch can take. Its numbers are: leftwards, token, fewest, most, doubtful, stop. */
        private int length(int[] stretch, int at) {
            int length = 0;
            for (int offset = at - stretch[0]; length < stretch[3] && isIn(stretch[1], offset); length++) {
                if (isIn(stretch[4], offset) && run(stretch[5], offset) >= 0) break;
                offset += stretch[0] != 0 ? -1 : 1;
            }
            return length;
        }

        /** The end of the longest word of a set that ends before `limit`. */
        private int formEnd(int words, int start, int limit) {
            int token = tables.lists[words][0], longestSure = tables.lists[words][1], node = tables.lists[words][2];
            int found = -1, row = tables.lastColumn + 1, last = Math.min(limit - 1, start + tables.header[1]);
            for (int at = start; at < last && (row = next(row, at)) != 0; at++) {
                if (isBoundary(at + 1) && tables.has(tables.rows[row + tables.lastColumn], token)) found = at + 1;
            }
            if (found < 0 || node == 0) return found;
            // The automaton does not count long repeats, so the graph judges a word that could hold too many.
            boolean isSure = found - start <= longestSure;
            for (int at = start + 1; at < found; at++) isSure &= !isIn(tables.header[2], at - 1) || !isIn(tables.header[2], at);
            return isSure || !readings(node, start, found).isEmpty() ? found : formEnd(words, start, found);
        }

        /** Each way through the graph from this node that takes exactly the text up to `formEnd`. */
        List<FormReading> readings(int node, int start, int formEnd) {
            List<FormReading> found = new ArrayList<>();
            read(node, start, formEnd, new FormReading("", 0, 0), found);
            return found;
        }

        private void read(int node, int start, int formEnd, FormReading soFar, List<FormReading> found) {
            int[] edges = tables.graph[node];
            if (edges[0] != 0 && start == formEnd) found.add(soFar);
            for (int edge = 1; edge < edges.length; edge += 2) {
                int[] label = tables.labels[edges[edge]];
                int token = label[0], output = label[3], target = edges[edge + 1] == 0 ? node + 1 : edges[edge + 1];
                FormReading reading = soFar;
                if (token == 0 && output != 0) {
                    int[] added = tables.lists[output];
                    reading = new FormReading(soFar.lemma + tables.text(added[2]), added[0], added[1]);
                }
                for (int count = 0, at = start; count <= label[2]; count++, at = Math.min(afterMarks(at + 1), formEnd)) {
                    // An edge with no token and a minimum asks that no spaced word goes on.
                    boolean mayEnd = count >= label[1] || (token == 0 && !isIn(tables.header[3], at));
                    if (mayEnd) read(target, at, formEnd, reading, found);
                    if (at >= formEnd || !isIn(token, at)) break;
                    if (output != 0) reading = new FormReading(reading.lemma + tables.small(text[at - PADDING]), 0, reading.data);
                }
            }
        }

        /** Where the marks end that a text may add to a letter, such as the vowels of an abjad. */
        private int afterMarks(int start) {
            int at = start;
            while (isIn(tables.header[4], at) && at - start < tables.header[5] && isIn(tables.header[3], start - 1)) at++;
            return at;
        }
    }
}
