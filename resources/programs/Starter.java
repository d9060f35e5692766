// A bot in Java 11 or later, for blackjack and the duel. Try it:
//
//   parlour match blackjack Starter.java medium --allow-programs
//
// It has 10 ms for each decision. System.out is only for its answers,
// so to see what it is doing, print to System.err.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

// The class with main must be the first in the file. Its name is free.
public class Starter {
    // As it stands, this bot is too timid, and loses to Medium, who
    // stands on 15. Raise STAND_ON and play a match. How high can you
    // go before busts cost more than they win?
    static final int STAND_ON = 13;

    // Fields last for the whole match, so a bot can learn.
    static Random random;
    static int played = 0;

    // state.get("hand").items      your cards; card.get("rank").text is "A", "2" ... "K"
    // state.get("points")          their best total
    // state.get("opponentCard")    the one card of theirs that you can see
    static String blackjackMove(Json state) {
        return state.get("points").number() < STAND_ON ? "hit" : "stand";
    }

    // state.get("hand").items      your cards, lowest first; also "opponentHand"
    // state.get("role").text       "attack" or "defend"
    // state.get("penalty")         fewer points win; also "opponentPenalty"
    // state.get("history").items   the rounds so far, each with "mine" and "theirs"
    static int duelMove(Json state) {
        // Any card will do for a start. Should the role change your choice?
        List<Json> hand = state.get("hand").items;
        return hand.get(random.nextInt(hand.size())).number();
    }

    // Called after every game.
    static void onResult(Json result) {
        if (++played > 5) return;
        System.err.println(String.join(" ",
                result.get("outcome").text, result.get("points").text, "to", result.get("opponentPoints").text));
    }

    // Parlour sends one request on each line, and waits for one line back.
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        boolean isBlackjack = false;
        for (String line; (line = input.readLine()) != null; ) {
            Json request = new JsonReader(line).read();
            String call = request.get("call").text;
            Object answer = "ok";
            if (call.equals("start")) {
                // You have 10 seconds here, for building tables. With this
                // seed, the same match can be played again.
                random = new Random(request.get("seed").number());
                isBlackjack = request.get("game").text.equals("blackjack");
            } else if (call.equals("move")) {
                Json state = request.get("state");
                answer = isBlackjack ? blackjackMove(state) : duelMove(state);
            } else {
                onResult(request.get("result"));
            }
            System.out.println(answer);
            // Without flush, the answer could stay in a buffer.
            System.out.flush();
        }
    }
}

// You need not change anything below.

// An object has fields, an array has items, and a string or a number has text.
class Json {
    final Map<String, Json> fields = new HashMap<>();
    final List<Json> items = new ArrayList<>();
    String text;

    Json get(String name) {
        return fields.get(name);
    }

    int number() {
        return Integer.parseInt(text);
    }
}

// Reads the JSON that Parlour sends, which has no spaces or escapes.
class JsonReader {
    private final String line;
    private int at = 0;

    JsonReader(String line) {
        this.line = line;
    }

    Json read() {
        Json value = new Json();
        if (skip('{')) {
            for (; !skip('}'); skip(',')) {
                String name = read().text;
                skip(':');
                value.fields.put(name, read());
            }
        } else if (skip('[')) {
            for (; !skip(']'); skip(',')) value.items.add(read());
        } else if (skip('"')) {
            value.text = readUntil("\"");
            skip('"');
        } else {
            value.text = readUntil(",]}");
        }
        return value;
    }

    private boolean skip(char expected) {
        if (line.charAt(at) != expected) return false;
        at++;
        return true;
    }

    private String readUntil(String ends) {
        int start = at;
        while (ends.indexOf(line.charAt(at)) < 0) at++;
        return line.substring(start, at);
    }
}
