import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The child's side of the protocol that morphrex/engines/process.py describes. */
final class Protocol {
    /** Takes spans in UTF-16 units, in order, and of tables what each match tells. */
    interface Spans {
        void add(int start, int end, String... told);
    }

    /** A throw fails this one text. */
    interface Finder {
        void find(String text, Spans spans);
    }

    /** A throw rejects the query. */
    interface Compiler {
        Finder compile(String name, String regex);
    }

    private final DataInputStream input = new DataInputStream(new BufferedInputStream(System.in, 1 << 16));
    private final DataOutputStream output =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));

    private int[] triples = new int[3 << 10];
    private int size;
    private int countedUnits;
    private int countedPoints;

    /** Answers until the input ends. */
    static void serve(String version, Compiler compiler) throws IOException {
        Protocol protocol = new Protocol();
        try {
            Finder[] finders = protocol.compileQueries(version, compiler);
            while (true) protocol.answerBatch(finders);
        } catch (EOFException ended) {
            // The parent has no more texts.
        }
    }

    private Finder[] compileQueries(String version, Compiler compiler) throws IOException {
        String[][] queries = new String[readNumber()][];
        for (int index = 0; index < queries.length; index++) {
            queries[index] = new String[] {readString(), readString()};
            if (readNumber() != 0) throw new IOException("Java takes a whole regex, not branches");
        }
        writeString(version);
        Finder[] finders = new Finder[queries.length];
        for (int index = 0; index < queries.length; index++) {
            try {
                finders[index] = compiler.compile(queries[index][0], queries[index][1]);
                writeString("");
            } catch (RuntimeException | StackOverflowError error) {
                writeString(error.toString().lines().findFirst().orElseThrow());
            }
        }
        output.flush();
        return finders;
    }

    private void answerBatch(Finder[] finders) throws IOException {
        int[] wanted = new int[readNumber()];
        for (int index = 0; index < wanted.length; index++) wanted[index] = readNumber();
        String[] texts = new String[readNumber()];
        for (int index = 0; index < texts.length; index++) texts[index] = readString();
        writeNumber(texts.length);
        for (String text : texts) writeNumber(text.codePointCount(0, text.length()));
        output.flush();
        for (int index : wanted) answer(finders[index], texts);
    }

    private void answer(Finder finder, String[] texts) throws IOException {
        Map<Integer, String> failures = new LinkedHashMap<>();
        List<String> told = new ArrayList<>();
        size = 0;
        for (int index = 0; index < texts.length; index++) {
            int textIndex = index;
            int sizeBefore = size;
            countedUnits = countedPoints = 0;
            try {
                finder.find(texts[index], (start, end, own) -> {
                    addMatch(textIndex, texts[textIndex], start, end);
                    told.addAll(Arrays.asList(own));
                });
            } catch (RuntimeException | StackOverflowError error) {
                size = sizeBefore;
                while (told.size() > size / 3) told.remove(told.size() - 1);
                failures.put(index, error.toString());
            }
        }
        writeNumber(failures.size());
        for (Map.Entry<Integer, String> failure : failures.entrySet()) {
            writeNumber(failure.getKey());
            writeString(failure.getValue());
        }
        writeNumber(size / 3);
        for (int index = 0; index < size; index++) writeNumber(triples[index]);
        writeNumber(told.size());
        for (String each : told) writeString(each);
        output.flush();
    }

    private void addMatch(int index, String text, int start, int end) {
        if (size == triples.length) triples = Arrays.copyOf(triples, 2 * size);
        triples[size++] = index;
        triples[size++] = codePointsUpTo(text, start);
        triples[size++] = codePointsUpTo(text, end);
    }

    private int codePointsUpTo(String text, int offset) {
        for (; countedUnits < offset; countedUnits++) {
            if (!Character.isLowSurrogate(text.charAt(countedUnits))) countedPoints++;
        }
        return countedPoints;
    }

    private int readNumber() throws IOException {
        return Integer.reverseBytes(input.readInt());
    }

    private String readString() throws IOException {
        byte[] bytes = new byte[readNumber()];
        input.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private void writeNumber(int number) throws IOException {
        output.writeInt(Integer.reverseBytes(number));
    }

    private void writeString(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        writeNumber(bytes.length);
        output.write(bytes);
    }
}
