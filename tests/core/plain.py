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


FREE = ("lowest", "highest")


def plain_rules(data):
    return DEFAULTS | data.get("rules", {})


def value_of(hand, rules):
    if hand.get("never_melded") and rules["never_melded_flat"] and rules["scoring"] not in FREE:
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
        figures[player] = by_kind.get(rules["scoring"], value)
    if deal.get("out") is not None:
        club = rules["club_hand_romme" if deal.get("hand_romme") else "club_out"]
        by_kind = {"penalty": rules["out_score"], "plus_minus": pot, "plus": pot, "club": club}
        figures[deal["out"]] = by_kind.get(rules["scoring"], 0)
    mean = math.floor(sum(figures.values()) / len(figures) + 0.5)
    away = deal["hands"].keys() - figures.keys()
    figures |= dict.fromkeys(away, mean if rules["scoring"] == "penalty" else 0)
    for player, points in deal.get("adjust", {}).items():
        figures[player] = figures.get(player, 0) + points
    return figures


def counting_deals(data):
    """Each deal, with the figures of it that count."""
    for at, deal in enumerate(data["deals"]):
        _, _, out, _, is_decided = walk(data | {"deals": data["deals"][:at]})
        figures = {} if is_decided else figures_of(deal, plain_rules(data))
        yield deal, {one: figure for one, figure in figures.items() if one not in out}


def winner_of(deal, rules):
    if rules["scoring"] not in FREE:
        return deal["out"]
    played = {
        one: x
        for one, x in figures_of(deal, rules).items()
        if one in (deal["out"], *hands_of(deal))
    }
    best = (min if rules["scoring"] == "lowest" else max)(played.values())
    first = [one for one, figure in played.items() if figure == best]
    return first[0] if len(first) == 1 else None


def walk(data, played=None):
    """Go through the evening event by event, until a knock-out is decided."""
    rules, players = plain_rules(data), data["players"]
    is_knockout = rules["game_end"] == "knockout"
    totals = {one["id"]: one.get("start", 0) for one in players}
    held, out = dict.fromkeys(totals, 0), {}
    table = {one["id"] for one in players if not one.get("joined_after")}
    seen = set(table)

    def is_decided():
        return is_knockout and len(seen) > 1 and table and len(table - out.keys()) <= 1

    for number, deal in enumerate([None, *data["deals"][:played]]):
        for one, figure in figures_of(deal, rules).items() if deal else ():
            totals[one] += 0 if one in out else figure
        for one, hand in hands_of(deal).items() if deal else ():
            held[one] += value_of(hand, rules)
        for one, total in totals.items():
            if is_knockout and total >= rules["limit"]:
                out.setdefault(one, number)
        if is_decided() or number == played:
            break
        joining = {one["id"] for one in players if one.get("joined_after", 0) == number} - seen
        for late in joining:
            level = [held[one] for one in table if totals[one] == totals[late]]
            held[late] = max([held[late], *level])
        leaving = {one["id"] for one in players if one.get("left_after") == number}
        table, seen = (table | joining) - (leaving - out.keys()), seen | joining
        if is_decided():
            break
    return totals, held, out, table, is_decided()


def plain_totals(data, played=None):
    return walk(data, played)[0]


def plain_ranks(data, played=None):
    """At the end, or after so many deals and before anybody comes or goes."""
    totals, held, out, table, _ = walk(data, played)
    keys = {
        one: {
            "penalty": (-out.get(one, math.inf), totals[one]),
            "club": (-totals[one], held[one]),
            "lowest": totals[one],
        }.get(plain_rules(data)["scoring"], -totals[one])
        for one in table
    }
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
