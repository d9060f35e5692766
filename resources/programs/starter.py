# A bot in Python, for blackjack and the duel. Try it:
#
#   parlour match blackjack starter.py medium --allow-programs
#
# It has 10 ms for each decision. Standard output is only for its
# answers, so to see what it is doing, call log() and not print().
import json
import random
import sys

# As it stands, this bot is too timid, and loses to Medium, who
# stands on 15. Raise STAND_ON and play a match. How high can you
# go before busts cost more than they win?
STAND_ON = 13


def blackjack_move(state):
    # state["hand"]          your cards, as {"rank": "A", "suit": "spades"}
    # state["points"]        their best total
    # state["opponentCard"]  the one card of theirs that you can see
    return "hit" if state["points"] < STAND_ON else "stand"


def duel_move(state):
    # state["hand"], state["opponentHand"]        the cards left, lowest first
    # state["role"]                               "attack" or "defend"
    # state["penalty"], state["opponentPenalty"]  fewer points win
    # state["history"]                            the rounds so far, as {"mine": 3, "theirs": 7}
    #
    # Any card will do for a start. Should the role change your choice?
    return random.choice(state["hand"])


def on_result(result):
    # Called after every game. Variables outside the functions last
    # for the whole match, so a bot can learn.
    if sum(result["score"].values()) <= 5:
        log(result["outcome"], result["points"], "to", result["opponentPoints"])


def log(*values):
    print(*values, file=sys.stderr, flush=True)


# Parlour sends one request on each line, and waits for one line back.
for line in sys.stdin:
    request = json.loads(line)
    answer = "ok"
    if request["call"] == "start":
        # You have 10 seconds here, for imports and tables. With this
        # seed, the same match can be played again.
        random.seed(request["seed"])
        move = blackjack_move if request["game"] == "blackjack" else duel_move
    elif request["call"] == "move":
        answer = move(request["state"])
    else:
        on_result(request["result"])
    # Without flush, the answer would stay in Python's buffer.
    print(answer, flush=True)
