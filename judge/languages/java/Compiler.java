package judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.*;
import java.util.*;
import javax.tools.*;

/**
 * javac as a resident compiler (see judge.languages.resident). Each build has a task of its own, and
 * its sources and classes are only ever in memory, where no other build can find them.
 */
final class Compiler extends ForwardingJavaFileManager<JavaFileManager> {
    private static final int OUTPUT_CHARACTERS = 1 << 16;

    private final List<List<String>> classes = new ArrayList<>();

    private Compiler(JavaFileManager libraries) {
        super(libraries);
    }

    public static void main(String[] options) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        JavaFileManager libraries = javac.getStandardFileManager(null, null, UTF_8);
        var requests = new BufferedReader(new InputStreamReader(new FileInputStream(Harness.descriptor(Harness.REQUESTS)), UTF_8));
        var replies = new FileOutputStream(Harness.descriptor(Harness.REPLIES));
        for (String line; (line = requests.readLine()) != null; ) {
            List<JavaFileObject> sources = new ArrayList<>();
            for (Object file : (List<?>) Json.read(line)) sources.add(source((List<?>) file));
            var build = new Compiler(libraries);
            var output = new StringWriter();
            boolean built = javac.getTask(output, build, null, List.of(options), null, sources).call();
            String reply = built ? Json.write("", build.classes) : Json.quoted(output.toString(), OUTPUT_CHARACTERS);
            replies.write((reply + "\n").getBytes(UTF_8));
        }
    }

    private static JavaFileObject source(List<?> file) throws URISyntaxException {
        String name = (String) file.get(0), text = (String) file.get(1);
        return new SimpleJavaFileObject(new URI(null, null, "/" + name, null), JavaFileObject.Kind.SOURCE) {
            public String getName() { return name; }
            public CharSequence getCharContent(boolean lenient) { return text; }
        };
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(source.toUri(), kind) {
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    public void close() {
                        classes.add(List.of(name.replace('.', '/') + ".class", Base64.getEncoder().encodeToString(toByteArray())));
                    }
                };
            }
        };
    }
}
