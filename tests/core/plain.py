"""The manual's rules on the data of a match file, with none of the core's code."""

import math

DEFAULTS = {
    "scoring": "penalty",
    "game_end": "limit",
    "limit": 500,
    "deals": 6,
    "out_score": 0,
    "joker": 20,
    "ace": 11,
    "low_ace_in_hand": True,
    "low_cards": "face",
    "hand_romme_doubles": True,
    "never_melded_flat": 0,
    "deal_passes": "clockwise",
    "club_out": 5,
    "club_hand_romme": 8,
    "club_three": 10,
    "club_two": 20,
    "club_one": 30,
}


def plain_rules(data):
    return DEFAULTS | data.get("rules", {})


def value_of(hand, rules):
    if hand.get("never_melded") and rules["never_melded_flat"]:
        return rules["never_melded_flat"]
    cost = {str(n): 5 if rules["low_cards"] == "five" else n for n in range(2, 10)}
    cost |= {"10": 10, "J": 10, "Q": 10, "K": 10, "A": rules["ace"], "JK": rules["joker"]}
    cost["A1"] = 1 if rules["low_ace_in_hand"] else rules["ace"]
    typed = hand.get("points", 0) + hand.get("jokers", 0) * rules["joker"]
    return typed + sum(cost[card] for card in hand.get("cards", []))


def hands_of(deal):
    return {player: hand for player, hand in deal["hands"].items() if "average" not in hand}


def figures_of(deal, rules):
    figures, pot = {}, 0
    for player, hand in hands_of(deal).items():
        penalty = value = value_of(hand, rules)
        for holder, mark in [(deal, "hand_romme"), (deal, "joker_out"), (hand, "never_melded")]:
            penalty *= 2 if holder.get(mark) and rules.get(f"{mark}_doubles") else 1
        pot += penalty
        club = 0
        for points, step in [(1, "club_one"), (2, "club_two"), (3, "club_three")]:
            if value <= rules[step] and not hand.get("never_melded"):
                club = points
        by_kind = {"penalty": penalty, "plus_minus": -penalty, "plus": 0, "club": club}
        figures[player] = by_kind[rules["scoring"]]
    if deal.get("out") is not None:
        club = rules["club_hand_romme" if deal.get("hand_romme") else "club_out"]
        by_kind = {"penalty": rules["out_score"], "plus_minus": pot, "plus": pot, "club": club}
        figures[deal["out"]] = by_kind[rules["scoring"]]
    mean = math.floor(sum(figures.values()) / len(figures) + 0.5)
    away = deal["hands"].keys() - figures.keys()
    figures |= dict.fromkeys(away, mean if rules["scoring"] == "penalty" else 0)
    for player, points in deal.get("adjust", {}).items():
        figures[player] = figures.get(player, 0) + points
    return figures


def plain_totals(data, played=None):
    figures = [figures_of(deal, plain_rules(data)) for deal in data["deals"][:played]]
    return {
        player["id"]: player.get("start", 0) + sum(one.get(player["id"], 0) for one in figures)
        for player in data["players"]
    }


def out_since(data, player, played):
    """Counted back from the last deal; infinite for one who is still in."""
    rules, since = plain_rules(data), math.inf
    while rules["game_end"] == "knockout" and played >= 0:
        if plain_totals(data, played)[player] < rules["limit"]:
            break
        since, played = played, played - 1
    return since


def plain_ranks(data, played=None, seated_for=None):
    """After so many deals, of those at the table for the deal at `seated_for`."""
    rules = plain_rules(data)
    played = len(data["deals"]) if played is None else played
    at = played if seated_for is None else seated_for
    totals, keys = plain_totals(data, played), {}
    for player in data["players"]:
        one = player["id"]
        if player.get("joined_after", 0) <= at < player.get("left_after", math.inf):
            hands = [hands_of(deal).get(one) for deal in data["deals"][:played]]
            held = sum(value_of(hand, rules) for hand in hands if hand)
            keys[one] = {
                "penalty": (-out_since(data, one, played), totals[one]),
                "club": (-totals[one], held),
            }.get(rules["scoring"], -totals[one])
    return {one: 1 + sum(other < own for other in keys.values()) for one, own in keys.items()}


def plain_over(data):
    rules, totals = plain_rules(data), plain_totals(data)
    reached = [totals[one] >= rules["limit"] for one in plain_ranks(data)]
    by_end = {
        "limit": any(reached),
        "deals": len(data["deals"]) >= rules["deals"],
        "open": False,
        "knockout": reached.count(False) <= 1,
    }
    return data.get("finished", False) or by_end[rules["game_end"]]
