"""What a match says of the tournament that it is played in."""

from typing import TypedDict

from romme_core.game.match import MAX_NAME_LENGTH, Match

# The tag changes no score, so it is an extra field of the file.
TOURNAMENT = "tournament"


class TableTag(TypedDict):
    """The tournament's id and name, and the numbers of the series and the table."""

    id: str
    name: str
    series: int
    table: int


def table_tag(match: Match) -> TableTag | None:
    match match.extra.get(TOURNAMENT):
        case {"id": str(key), "name": str(name), "series": int(series), "table": int(table)}:
            return {"id": key, "name": name[:MAX_NAME_LENGTH], "series": series, "table": table}
    return None
