import java.io.*;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public class Main {
    /** The state is what each person is owed, in cents. It always sums to zero. */
    static Map<String, Object> answer(String command, Map<?, ?> args, Object state, long seed, boolean portuguese) {
        Map<String, Long> owed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (state != null) ((Map<?, ?>) state).forEach((name, cents) -> owed.put((String) name, (Long) cents));
        if (command.equals("settle")) return settle(owed, portuguese);

        BigDecimal amount = ((BigDecimal) args.get("amount")).movePointRight(2).stripTrailingZeros();
        if (amount.signum() <= 0 || amount.scale() > 0 || amount.compareTo(BigDecimal.TEN.pow(11)) > 0) {
            String message = portuguese ? "O valor vai de 0,01 a um bilh\u00e3o, em centavos inteiros."
                    : "An amount goes from 0.01 to a billion, in whole cents.";
            return Map.of("error", Map.of("code", "bad-amount", "message", message));
        }
        long cents = amount.longValue();
        owed.merge((String) args.get("payer"), cents, Long::sum);
        // The dice choose who pays the odd cents, so that it is not always the same people.
        List<?> people = new ArrayList<>((List<?>) args.get("people"));
        Collections.shuffle(people, new Random(seed));
        for (int i = 0; i < people.size(); i++) {
            long share = cents / people.size() + (i < cents % people.size() ? 1 : 0);
            owed.merge((String) people.get(i), -share, Long::sum);
        }
        Map<String, Object> reply = settle(owed, portuguese);
        reply.put("state", owed);
        return reply;
    }

    /** The largest debt pays the largest credit, until none is left: fewer payments than people. */
    static Map<String, Object> settle(Map<String, Long> owed, boolean portuguese) {
        Map<String, Long> left = new TreeMap<>(owed);
        List<Object> payments = new ArrayList<>();
        StringJoiner text = new StringJoiner("\n").setEmptyValue(portuguese ? "Todo mundo est\u00e1 quite." : "Everyone is even.");
        while (left.values().stream().anyMatch(cents -> cents != 0)) {
            String from = Collections.min(left.keySet(), Comparator.comparing(left::get));
            String to = Collections.max(left.keySet(), Comparator.comparing(left::get));
            long cents = Math.min(-left.get(from), left.get(to));
            left.merge(from, cents, Long::sum);
            left.merge(to, -cents, Long::sum);
            String amount = BigDecimal.valueOf(cents, 2).toPlainString();
            payments.add(Map.of("from", from, "to", to, "amount", amount));
            text.add(portuguese ? from + " paga " + amount.replace('.', ',') + " a " + to : from + " pays " + to + " " + amount);
        }
        return new HashMap<>(Map.of("text", text.toString(), "data", Map.of("payments", payments)));
    }

    // What follows is the wire.

    public static void main(String[] unused) throws IOException {
        PrintStream wire = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        System.setOut(System.err); // so System.out.println is free for debugging
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = requests.readLine()) != null; ) {
            Map<?, ?> request = (Map<?, ?>) new Json(line).read();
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
