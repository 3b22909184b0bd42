// usage: java nqcheck.NqServer CLASSES MAIN REWRITTEN_SOURCE JAVAC_OPTION...
//
// Runs a student's Java on one case after another, each in a class loader of its own. Requests and
// replies are as for nq_serve.py. For the way "literals", the rewritten source is compiled first.
// If the program calls System.exit(), the command starts this again.
//
// It has no lambda or stream, which would add a fifth to the time of compiling and starting.
package nqcheck;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.*;
import java.util.*;

public class NqServer implements Runnable {
    private static final OutputStream REPLIES = new FileOutputStream(FileDescriptor.out);

    private Method main;
    private String[] arguments;
    private Throwable failure;

    private static URLClassLoader loaderOf(Path classes) throws IOException {
        return new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, ClassLoader.getSystemClassLoader().getParent());
    }

    private static Method mainOf(ClassLoader loader, String name) {
        try {
            Method main = Class.forName(name, false, loader).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            return Modifier.isStatic(main.getModifiers()) ? main : null;
        } catch (ReflectiveOperationException | LinkageError absent) {
            return null;
        }
    }

    /** The class that the file is named for, if it has a main(); or else any that has. */
    private static String findMain(ClassLoader loader, File folder, String prefix, String preferred) {
        String found = null;
        for (String name : new TreeSet<String>(Arrays.asList(folder.list()))) {
            File file = new File(folder, name);
            String own = prefix + name.replace(".class", "");
            String main = own.equals("nqcheck") ? null
                    : file.isDirectory() ? findMain(loader, file, own + ".", preferred)
                    : name.endsWith(".class") && mainOf(loader, own) != null ? own : null;
            if (main != null && (found == null || ("." + main).endsWith("." + preferred)))
                found = main;
        }
        return found;
    }

    private static void reply(String end, String inputUse, String place, String message)
            throws IOException {
        String line = message.substring(0, Math.min(message.length(), 900))
                .replace('\n', ' ').replace('\0', ' ').replace('\036', ' ');
        String fields = end + "\t" + inputUse + "\t" + place + "\t" + line;
        REPLIES.write(("\036" + fields + "\036\n").getBytes("UTF-8"));
    }

    private static void replyFor(Throwable error) throws IOException {
        String place = "";
        for (StackTraceElement frame : error.getStackTrace())
            if (place.isEmpty() && !frame.getClassName().matches("(javax?|jdk|sun|nqcheck)\\..*"))
                place = "line " + frame.getLineNumber();
        boolean lacks = error instanceof IOException || error instanceof UncheckedIOException
                || error instanceof LinkageError || error.getClass().getName().startsWith("java.awt.");
        boolean wantsInput = error.getClass() == NoSuchElementException.class
                && error.getStackTrace()[0].getClassName().equals("java.util.Scanner");
        reply(lacks ? "lacked" : "raised", wantsInput ? "too-short" : "", place, error.toString());
    }

    @Override
    public void run() {
        try {
            main.invoke(null, (Object) arguments);
        } catch (ReflectiveOperationException | LinkageError error) {
            failure = error.getCause() != null ? error.getCause() : error;
        }
    }

    private void runOn(byte[] input) throws Exception {
        // A line at a time, as from a terminal, so that one Scanner leaves the rest to the next.
        System.setIn(new ByteArrayInputStream(input) {
            @Override
            public int read(byte[] to, int at, int most) {
                int length = 1;
                while (length < most && pos + length < count && buf[pos + length - 1] != '\n')
                    length++;
                return super.read(to, at, Math.min(length, most));
            }

            @Override
            public int available() {
                return 0;
            }
        });
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out) {
            @Override
            public void close() {}
        }, true, "UTF-8"));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        System.setErr(new PrintStream(errors));
        ThreadGroup group = new ThreadGroup("main");
        Thread first = new Thread(group, this, "main");
        first.start();
        for (Thread running = first; running != null; running = runningIn(group))
            running.join();
        if (failure != null)
            replyFor(failure);
        else
            reply("exited", "", "", errors.toString());
    }

    private static Thread runningIn(ThreadGroup group) {
        Thread[] threads = new Thread[2 * group.activeCount() + 8];
        group.enumerate(threads);
        for (Thread thread : threads)
            if (thread != null && !thread.isDaemon())
                return thread;
        return null;
    }

    /** Returns the folder of its classes, or null. */
    private static Path compile(Path source, List<String> options) throws IOException {
        Path classes = Files.createDirectories(source.resolveSibling("classes"));
        List<String> words = new ArrayList<>(options);
        words.addAll(Arrays.asList("-d", classes.toString(), source.toString()));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        if (javax.tools.ToolProvider.getSystemJavaCompiler()
                .run(null, messages, messages, words.toArray(new String[0])) == 0)
            return classes;
        reply("lacked", "", "", "with another board in it, it does not compile");
        return null;
    }

    @SuppressWarnings("deprecation") // readLine(), for a header that is all ASCII
    public static void main(String[] words) throws Exception {
        DataInputStream requests = new DataInputStream(System.in);
        String main = findMain(loaderOf(Paths.get(words[0])), new File(words[0]), "", words[1]);
        reply(main != null ? "exited" : "lacked", "", "",
                "not-run Your program has no static main method.");
        for (String header; (header = requests.readLine()) != null;) {
            String[] fields = header.split(" ");
            byte[] input = new byte[Integer.parseInt(fields[1])];
            requests.readFully(input);
            Path classes = !fields[2].equals("literals") ? Paths.get(words[0])
                    : compile(Paths.get(words[2]), Arrays.asList(words).subList(3, words.length));
            if (classes == null)
                continue;
            String[] size = {new String(input, "UTF-8").trim()};
            try (URLClassLoader loader = loaderOf(classes)) {
                NqServer run = new NqServer();
                run.main = mainOf(loader, main);
                run.arguments = fields[2].equals("argument") ? size : new String[0];
                run.runOn(input);
            }
        }
    }
}
