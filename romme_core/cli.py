"""The `romme` command. Never sent to the browser."""

import argparse
import io
import json
import os
import sys
import tomllib
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from importlib import metadata
from pathlib import Path

from romme_core.cli_choices import add_choices, how_to_settle
from romme_core.errors import RommeError
from romme_core.formats.read import read_matches
from romme_core.formats.strict_json import MAX_FILE_BYTES
from romme_core.game.marks import HAND_ROMME, in_order
from romme_core.game.match import Deal, Match
from romme_core.game.replay import Result, ScoredDeal, score
from romme_core.game.stakes import payments
from romme_core.history.season import MEASURES, SeasonRow, season_table
from romme_core.server import DEFAULT_PORT, CannotServeError, serve

PACKAGE = Path(__file__).parent
BAD_INPUT = 2
# These controls would change the direction of the rest of the line.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _printable(text: str) -> str:
    """Replace control characters, so that text from a file cannot affect the terminal."""
    return "".join(
        "?"
        if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
        else char
        for char in text
    )


def _width(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me", "Cf")
    )


def _aligned(table: list[list[str]]) -> list[str]:
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    return [
        "  ".join(
            " " * (width - _width(cell)) + cell for cell, width in zip(row, widths, strict=True)
        )
        for row in table
    ]


def _cell(deal: Deal, row: ScoredDeal, player_id: str) -> str:
    figure = row.figures.get(player_id)
    if figure is None:
        return "-"
    if player_id in row.struck:
        return f"({figure.value})"
    if player_id != deal.out:
        return str(figure.value)
    others = [f"({mark.key})" for mark in in_order(deal.marks - {HAND_ROMME})]
    return " ".join(["Hand-Rommé" if deal.hand_romme else "out", *others, str(figure.value)])


def _sheet(match: Match, result: Result) -> str:
    players = match.players
    standings = {standing.id: standing for standing in result.standings}
    table = [["Deal", *(_printable(player.name) for player in players)]]
    if match.deals and any(player.start for player in players):
        table.append(["Start", *(str(player.start) for player in players)])
    for number, (deal, row) in enumerate(zip(match.deals, result.rows, strict=True), 1):
        table.append([str(number), *(_cell(deal, row, player.id) for player in players)])
    table.append(["Total", *(str(standings[player.id].total) for player in players)])
    ranks = (standings[one.id].rank or ("left" if one.has_left else "late") for one in players)
    table.append(["Rank", *map(str, ranks)])

    lines = _aligned(table)
    rule = "-" * _width(lines[0])
    deals = [*lines[1:-2], rule] if match.deals else []
    struck = ["Figures in brackets do not count."] if any(row.struck for row in result.rows) else []
    verdict = [*struck, _verdict(result), *_stakes(match, result)]
    return "\n".join([lines[0], rule, *deals, *lines[-2:], "", *verdict])


def _verdict(result: Result) -> str:
    if not result.over:
        out = [_printable(one.name) for one in result.ranked if one.knocked_out_after is not None]
        return "The match is still running." + (f" Knocked out: {', '.join(out)}." if out else "")
    winners = [_printable(standing.name) for standing in result.standings if standing.rank == 1]
    if len(winners) == 1:
        return f"{winners[0]} wins."
    return f"{', '.join(winners[:-1])} and {winners[-1]} share the win."


def _stakes(match: Match, result: Result) -> list[str]:
    names = {player.id: _printable(player.name) for player in match.players}
    return [
        f"{names[one['payer']]} pays "
        f"{'the kitty' if one['receiver'] is None else names[one['receiver']]} "
        f"{one['cents'] // 100}.{one['cents'] % 100:02}."
        for one in (payments(match, result) if result.over else ())
    ]


def _day(match: Match) -> str | None:
    """The local date on which the match was played."""
    return match.created and datetime.fromisoformat(match.created).date().isoformat()


def _as_text(matches: list[Match]) -> str:
    if len(matches) == 1:
        return _sheet(matches[0], score(matches[0]))
    return "\n\n".join(
        f"Match {number}, {_day(match) or 'undated'}\n{_sheet(match, score(match))}"
        for number, match in enumerate(matches, 1)
    )


def _as_json(match: Match) -> str:
    result = score(match)
    standings = [
        {"name": standing.name, "total": standing.total, "rank": standing.rank}
        for standing in result.standings
    ]
    return json.dumps({"over": result.over, "standings": standings, "date": _day(match)})


def _refuse(message: str) -> int:
    print(f"romme: {_printable(message)}", file=sys.stderr)
    return BAD_INPUT


def _season_as_text(rows: list[SeasonRow], by: str) -> str:
    if not rows:
        return "No match is over."
    form = {"win_share": "{:.0%}", "average": "{:.1f}"}.get(by, "{}")
    cells = [
        [str(one.rank or "-"), _printable(one.name), str(one.matches), form.format(one.value)]
        for one in rows
    ]
    head = ["Rank", "Name", "Matches", by.replace("_", " ").capitalize()]
    return "\n".join(_aligned([head, *cells]))


def _report(arguments: argparse.Namespace, matches: list[Match]) -> str:
    if arguments.command == "score":
        return "\n".join(map(_as_json, matches)) if arguments.json else _as_text(matches)
    rows = season_table(matches, by=arguments.by, best=arguments.best, at_least=arguments.at_least)
    if not arguments.json:
        return _season_as_text(rows, arguments.by)
    keys = ("name", "rank", "value", "matches")
    return json.dumps([{key: getattr(row, key) for key in keys} for row in rows])


def _print_report(arguments: argparse.Namespace) -> int:
    matches = []
    for file in arguments.files:
        try:
            with open(0 if file == "-" else file, "rb") as source:  # noqa: PTH123
                # One byte past the limit is enough to be refused, however large the file is.
                data = source.read(MAX_FILE_BYTES + 1)
            matches += read_matches(data, dict(arguments.choices or ()))
        except OSError as error:
            return _refuse(f"{file}: {error.strerror}")
        except RommeError as error:
            return _refuse(f"{file}: {error}{how_to_settle(error)}")
    try:
        print(_report(arguments, matches), flush=True)
    except RommeError as error:
        return _refuse(str(error))
    except OSError as error:
        # Python would try to flush the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            return _refuse(f"cannot write the result: {error.strerror}")
    return 0


def _serve(port: int) -> int:
    site = PACKAGE / "site"
    if not site.is_dir():
        return _refuse(
            "this copy holds no built site. In a checkout, run `python3 build.py serve`."
        )
    try:
        serve(site, port)
    except CannotServeError as error:
        return _refuse(str(error))
    return 0


def _version() -> str:
    try:
        return metadata.version("romme")
    except metadata.PackageNotFoundError:
        project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
        return str(project["project"]["version"])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="romme", description="A score keeper for German Rummy.")
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", title="commands")
    scoring = commands.add_parser("score", help="score a match file, a CSV sheet or a workbook")
    scoring.add_argument("files", nargs=1, metavar="FILE", help="the file, or - for standard input")
    scoring.add_argument("--json", action="store_true", help="print a line of JSON for each match")
    add_choices(scoring)
    season = commands.add_parser("season", help="print the season table of the matches in files")
    season.add_argument("files", nargs="+", metavar="FILE", help="a file, or - for standard input")
    season.add_argument("--by", choices=MEASURES, default="wins", help="default: %(default)s")
    season.add_argument("--best", type=int, metavar="N", help="count only the best N totals")
    season.add_argument(
        "--at-least", type=int, default=1, metavar="N", help="the matches that a rank needs"
    )
    season.add_argument("--json", action="store_true", help="print one list of JSON objects")
    add_choices(season)
    serving = commands.add_parser("serve", help="serve the app on this computer")
    serving.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Names may not fit the terminal's encoding.
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.version:
        print(f"romme {_version()}")
        return 0
    if arguments.command is None:
        parser.error("choose a command: score, season or serve")
    try:
        return _serve(arguments.port) if arguments.command == "serve" else _print_report(arguments)
    except KeyboardInterrupt:
        return 130
