import java.io.*;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public class Main {
    /** One request in, one reply out. Keep nothing between them but the state. */
    static Map<String, Object> answer(String command, Map<?, ?> args, Object state, long seed, boolean portuguese) {
        long before = state == null ? 0 : (Long) state;
        long count = before;
        if (command.equals("add")) {
            count += (Long) args.get("amount");
            if (count < 0) {
                String message = portuguese ? "A contagem n\u00e3o pode ficar negativa." : "The count cannot go below zero.";
                return Map.of("error", Map.of("code", "negative", "message", message));
            }
        } else if (command.equals("roll")) {
            count += new Random(seed).nextInt(6) + 1;
        }
        Map<String, Object> reply = new HashMap<>();
        reply.put("text", (portuguese ? "Contagem: " : "Count: ") + count);
        reply.put("data", Map.of("count", count));
        reply.put("score", count);
        reply.put("choices", List.of("add 1", "roll", "count"));
        if (count != before) reply.put("state", count);
        return reply;
    }

    /** A state of an earlier state_version, as today's rules have it. */
    static Object migrate(long version, Object state) {
        throw new UnsupportedOperationException("no migration from state_version " + version);
    }

    // What follows is the wire, and needs no change.

    public static void main(String[] unused) throws IOException {
        PrintStream wire = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        System.setOut(System.err); // so System.out.println is free for debugging
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = requests.readLine()) != null; ) {
            Map<?, ?> request = (Map<?, ?>) new Json(line).read();
            if (request.containsKey("migrate")) {
                wire.println(Json.write(Map.of("state", migrate((Long) request.get("migrate"), request.get("state")))));
                continue;
            }
            wire.println(Json.write(answer((String) request.get("command"), (Map<?, ?>) request.get("args"),
                    request.get("state"), (Long) request.get("seed"), request.get("lang").equals("pt-BR"))));
        }
    }
}

/** JSON as Map, List, String, Long, Boolean and null; a BigDecimal for any other number. */
class Json {
    private final String text;
    private int at;

    Json(String text) { this.text = text; }

    /** perim sends valid JSON, with no spaces between values. */
    Object read() {
        if (take("{")) {
            Map<String, Object> object = new LinkedHashMap<>();
            while (!take("}")) { String key = (String) read(); take(":"); object.put(key, read()); take(","); }
            return object;
        }
        if (take("[")) {
            List<Object> list = new ArrayList<>();
            while (!take("]")) { list.add(read()); take(","); }
            return list;
        }
        if (take("\"")) {
            StringBuilder string = new StringBuilder();
            while (!take("\"")) {
                if (take("\\u")) string.append((char) Integer.parseInt(text.substring(at, at += 4), 16));
                else if (take("\\")) string.append("\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text.charAt(at++))));
                else string.append(text.charAt(at++));
            }
            return string.toString();
        }
        if (take("true")) return true;
        if (take("false")) return false;
        if (take("null")) return null;
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        BigDecimal number = new BigDecimal(text.substring(start, at));
        return number.scale() == 0 && number.unscaledValue().bitLength() < 64 ? (Object) number.longValue() : number;
    }

    private boolean take(String piece) {
        boolean found = text.startsWith(piece, at);
        if (found) at += piece.length();
        return found;
    }

    /** Keys are sorted, so that equal states are written alike. */
    static String write(Object value) {
        if (value instanceof Map) {
            StringJoiner object = new StringJoiner(",", "{", "}");
            new TreeMap<>((Map<?, ?>) value).forEach((key, item) -> object.add(write(key.toString()) + ":" + write(item)));
            return object.toString();
        }
        if (value instanceof Iterable) {
            StringJoiner list = new StringJoiner(",", "[", "]");
            for (Object item : (Iterable<?>) value) list.add(write(item));
            return list.toString();
        }
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        StringBuilder string = new StringBuilder("\"");
        for (char c : value.toString().toCharArray()) {
            string.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
        }
        return string.append('"').toString();
    }
}
