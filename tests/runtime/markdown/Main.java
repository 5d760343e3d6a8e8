import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Reads one text a line, as code points with blanks between them, and prints each blanked. */
public final class Main {
    public static void main(String[] arguments) {
        new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> {
            int[] blanked = Markdown.blank(Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray());
            System.out.println(Arrays.stream(blanked).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
        });
    }
}
