import guards.Guards;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Arguments: guard, language or `-`, texts. Prints the seconds to the first answer and, once warm, for each text. */
final class Timer {
    static double now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }

    public static void main(String[] arguments) throws Exception {
        String language = arguments[1].equals("-") ? null : arguments[1];
        String[] texts = Files.readString(Paths.get(arguments[2].replace(".json", ".txt"))).split("\0");
        double start = now();
        Guards.Guard guard = Guards.named(arguments[0]);
        guard.find(texts[0], language);
        double first = now() - start, best = Double.MAX_VALUE;
        for (double began = now(); now() - began < 1; ) {
            start = now();
            for (String text : texts) guard.find(text, language);
            best = Math.min(best, (now() - start) / texts.length);
        }
        System.out.println(first + " " + best);
    }
}
