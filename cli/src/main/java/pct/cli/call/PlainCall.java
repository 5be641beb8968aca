package pct.cli.call;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import pct.rules.error.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Reads the plainest argument lists straight into a command's annotated fields. picocli's classes are too old for Java 17 to
 * archive ready for use, and loading them slows a short call (docs/performance.md). Whatever is not plain is left to picocli, errors included.
 */
public final class PlainCall {
    private final Map<String, Slot> options = new HashMap<>();
    private final List<Slot> operands = new ArrayList<>();

    private record Slot(Object owner, Field field) {
        boolean holds(Class<?> type) {
            return field.getType() == type;
        }

        void set(Object value) throws IllegalAccessException {
            field.set(owner, value);
        }
    }

    private PlainCall() {}

    /** The exit code; absent, with nothing run, if the arguments are not plain. */
    public static OptionalInt run(Object command, List<String> args, ToIntFunction<Exception> onFailure) {
        try {
            if (!fill(command, args)) {
                return OptionalInt.empty();
            }
            if (command instanceof Callable<?> callable) {
                return OptionalInt.of((Integer) callable.call());
            }
            ((Runnable) command).run();
            return OptionalInt.of(ExitCode.OK.number());
        } catch (Exception failure) {
            return OptionalInt.of(onFailure.applyAsInt(failure));
        }
    }

    /** Plain is: flags and options with text, each at most once and written out, and one word for each operand. */
    public static boolean fill(Object command, List<String> args) throws ReflectiveOperationException {
        PlainCall call = new PlainCall();
        call.collect(command);
        List<String> words = new ArrayList<>();
        for (Deque<String> rest = new ArrayDeque<>(args); !rest.isEmpty(); ) {
            String arg = rest.remove();
            if (isWord(arg)) {
                words.add(arg);
            } else if (!call.takeOption(arg, rest)) {
                return false;
            }
        }
        return call.takeOperands(words);
    }

    private boolean takeOption(String name, Deque<String> rest) throws IllegalAccessException {
        Slot slot = options.get(name);
        if (slot == null
                || !(slot.holds(boolean.class)
                        || (slot.holds(String.class) && !rest.isEmpty() && isWord(rest.element())))) {
            return false;
        }
        slot.set(slot.holds(String.class) ? rest.remove() : true);
        options.values().removeIf(other -> other.field().equals(slot.field()));
        return true;
    }

    private boolean takeOperands(List<String> words) throws IllegalAccessException {
        if (words.size() != operands.size()) {
            return false;
        }
        for (int i = 0; i < words.size(); i++) {
            operands.get(i).set(operands.get(i).holds(List.class) ? List.of(words.get(i)) : words.get(i));
        }
        return true;
    }

    private static boolean isWord(String arg) {
        return arg.equals("-") || !arg.startsWith("-");
    }

    private void collect(Object owner) throws ReflectiveOperationException {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                field.setAccessible(true);
                Slot slot = new Slot(owner, field);
                if (field.isAnnotationPresent(Option.class)) {
                    Stream.of(field.getAnnotation(Option.class).names()).forEach(name -> options.put(name, slot));
                } else if (field.isAnnotationPresent(Parameters.class)) {
                    // A superclass has the earlier operand.
                    operands.add(0, slot);
                } else if (field.isAnnotationPresent(Mixin.class)) {
                    if (field.get(owner) == null) {
                        Constructor<?> mixin = field.getType().getDeclaredConstructor();
                        mixin.setAccessible(true);
                        slot.set(mixin.newInstance());
                    }
                    collect(field.get(owner));
                }
            }
        }
    }
}
