package judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Loads a solution and answers the judge's calls (see judge.languages.base). No class of the harness
 * has a lambda, as the first one slows a JVM's start.
 */
public final class Harness extends Thread {
    static final int REQUESTS = 3, REPLIES = 4;
    private static final int SAMPLE_MS = 4, FRAMES = 12, OVERFLOW_FRAMES = 128;
    private static final long STACK_BYTES = 32 << 20;

    private final PrintStream printed;
    private final OutputStream replies = new FileOutputStream(descriptor(REPLIES));
    private volatile boolean calling;
    private byte[] reserve = new byte[1 << 18]; // lets a full heap be reported
    private Calls driver;

    private Harness(OutputStream output) throws ReflectiveOperationException {
        super(null, null, "solution", STACK_BYTES);
        printed = new PrintStream(new BufferedOutputStream(output), true, UTF_8);
    }

    public static void main(String[] arguments) throws Exception {
        boolean profiled = Boolean.getBoolean("judge.profile");
        OutputStream output = new FileOutputStream(FileDescriptor.out);
        Harness harness = new Harness(profiled ? OutputStream.nullOutputStream() : output);
        System.setOut(harness.printed);
        System.setErr(harness.printed);
        harness.start();
        while (profiled && harness.isAlive()) {
            sleep(SAMPLE_MS);
            if (!harness.calling) continue;
            StringBuilder sample = new StringBuilder("@");
            for (StackTraceElement frame : ownFrames(harness.getStackTrace(), FRAMES)) {
                sample.append(' ').append(Math.max(0, frame.getLineNumber()));
            }
            output.write(sample.append('\n').toString().getBytes(UTF_8));
        }
        harness.join();
        Runtime.getRuntime().halt(0);
    }

    /** The constructor is private. `--add-opens` would open it too, but slows the start of a JVM. */
    static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        Constructor<?> hidden = FileDescriptor.class.getDeclaredConstructor(int.class);
        var factory = sun.reflect.ReflectionFactory.getReflectionFactory();
        return (FileDescriptor) factory.newConstructorForSerialization(FileDescriptor.class, hidden).newInstance(number);
    }

    @Override
    public void run() {
        try (var requests = new BufferedReader(new InputStreamReader(new FileInputStream(descriptor(REQUESTS)), UTF_8))) {
            reply("ready", load());
            for (String header; (header = requests.readLine()) != null; ) {
                String[] parts = header.split(" ");
                for (int left = Integer.parseInt(parts[1]); left > 0; left--) {
                    reply(parts[0], call(requests.readLine()));
                }
            }
        } catch (IOException | ReflectiveOperationException error) {
            error.printStackTrace();
        }
    }

    private void reply(String token, String answer) throws IOException {
        System.out.flush();
        printed.flush();
        replies.write((token + " " + answer + "\n").getBytes(UTF_8));
    }

    private String load() {
        try {
            driver = (Calls) Class.forName("judge.Driver").getDeclaredConstructor().newInstance();
            return "= null";
        } catch (Throwable error) {
            return raised(error);
        }
    }

    private String call(String line) {
        try {
            Object[] args = ((List<?>) Json.read(line)).toArray();
            calling = true;
            return "= " + driver.answer(args);
        } catch (Fault fault) {
            return fault.getMessage();
        } catch (Throwable error) {
            return raised(error);
        } finally {
            calling = false;
        }
    }

    private String raised(Throwable error) {
        reserve = null;
        while (error.getCause() != null
                && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        boolean overflow = error instanceof StackOverflowError;
        List<String> frames = new ArrayList<>();
        for (StackTraceElement frame : ownFrames(error.getStackTrace(), overflow ? OVERFLOW_FRAMES : FRAMES)) {
            String file = Json.quoted(frame.getFileName(), 200), function = Json.quoted(frame.getMethodName(), 200);
            frames.add(0, "[" + file + "," + Math.max(0, frame.getLineNumber()) + "," + function + "]");
        }
        String kind = overflow ? "overflow" : error instanceof OutOfMemoryError ? "memory"
                : error instanceof NoSuchMethodException && frames.isEmpty() ? "compile" : "error";
        String message = overflow ? "the recursion is too deep, or never ends" : error.getMessage();
        return "! {\"type\":" + Json.quoted(error.getClass().getSimpleName(), 200)
                + ",\"message\":" + Json.quoted(message == null ? "" : message, 1000)
                + ",\"frames\":" + frames
                + ",\"kind\":\"" + kind + "\"}";
    }

    /** Innermost first. The harness is built without file names, and the JDK's classes are in modules. */
    private static List<StackTraceElement> ownFrames(StackTraceElement[] stack, int most) {
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            boolean ours = frame.getFileName() == null || frame.getClassName().equals("judge.Driver");
            if (frame.getModuleName() == null && !ours && own.size() < most) own.add(frame);
        }
        return own;
    }
}
