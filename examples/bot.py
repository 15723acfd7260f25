"""A bot for both games: potluck arena sixes --bot "exec:python3 examples/bot.py" --against random"""
import json
import sys


def sixes(view, legal):
    """Plays in its longest suit."""
    return max(legal, key=lambda move: sum(card[-1] == move[-1] for card in view["hand"]))


def ten_pennies(view, legal):
    """Collects cards of one rank, and puts down whatever it can."""

    def worth(card):
        wild = card == "JK" or card[0] in view["wildRanks"]
        return 9 if wild else len({held for held in view["hand"] if held[0] == card[0] and held != "JK"})

    if view["phase"] == "offer":
        offered = view["discards"][-1]
        wanted = not view["down"][view["seat"]] and offered not in view["hand"] and worth(offered) >= 2
        accept = "take" if "take" in legal else "buy"  # Under a house rule, the card is free on one's own turn.
        return accept if wanted else "decline"
    laying = [move for move in legal if not move.startswith("discard")]
    return laying[0] if laying else min(legal, key=lambda move: worth(move.split()[1]))


for line in sys.stdin:
    question = json.loads(line)
    if "result" in question:  # Sent only with --results, and never answered.
        continue
    choose = sixes if question["view"]["game"] == "sixes" else ten_pennies
    print(choose(question["view"], question["legal"]), flush=True)
