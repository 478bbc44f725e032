// Every kind of edit of a match and of a tournament, with random arguments. Whatever is typed gets a
// number of its own from `token`, by which it can be found again.

export function matchEdits({ pick, chance, token }, { players, deals }) {
  const player = pick(players).id;
  const index = chance(deals.length);
  const was = deals[index];
  const starts = Object.fromEntries(players.map(({ id }) => [id, 0]));
  const rules = () =>
    pick([{ limit: token() }, { scoring: pick(["club", "plus"]) }, { game_end: "knockout" }]);
  return {
    replace_deal: () => was && { index, was, deal: newDeal({ pick, chance, token }, players) },
    delete_deal: () => was && { index, was },
    change_rules: () => ({ changes: rules(), starts }),
    play_on: () => ({ changes: { limit: token() } }),
    finish: () => ({}),
    set_note: () => ({ note: `note #${token()}` }),
    set_date: () => ({ day: `2025-01-${10 + chance(9)}` }),
    set_dealer: () => ({ player }),
    join: () => ({ player: `p${chance(3)}`, name: `#${token()}`, start: 7 }),
    leave: () => ({ player }),
    come_back: () => ({ player, average: chance(2) > 0 }),
    change_player: () => ({ player, name: `#${token()}` }),
    keep_tally: () => chance(3) === 0 && { tally: "t", paper: { [player]: chance(3) } },
    move_seat: () => ({ player, by: pick([-1, 1]) }),
  };
}

export function newDeal({ pick, chance, token }, players) {
  const seated = players.filter((one) => (one.left_after ?? null) === null).slice(-3);
  const out = pick(seated).id;
  const others = seated.filter(({ id }) => id !== out);
  const hands = others.map(({ id }, at) => [id, { points: at ? 5 : token() }]);
  return {
    out,
    hands: Object.fromEntries(hands),
    played: `2025-01-2${chance(3)}T20:0${chance(10)}+01:00`,
    ...(chance(5) === 0 && { adjust: { [out]: 10 } }),
  };
}

export const setUp = (name, rules = {}) => ({
  kind: "set_up",
  name,
  day: "2026-01-01",
  rules: { game_end: "deals", ...rules },
  rulesName: "",
  rulesNote: "",
  planned: 2,
  tableSize: 4,
  dropWorst: false,
});

export function tournamentEdits({ pick, chance, token, call }, file) {
  const { entrants, series, name } = JSON.parse(file);
  const [entrant, other] = [pick(entrants).id, pick(entrants).id];
  const tables = series.flatMap((one) => one.tables);
  const table = pick(tables);
  const begun = tables.find(({ totals, match, sheet }) => totals || match || sheet);
  const last = Math.max(1, series.length);
  function played() {
    const match = JSON.parse(call("tournament.local_match", { file, local: [], table: table.id }));
    return JSON.stringify({ ...match, deals: [newDeal({ pick, chance, token }, match.players)] });
  }
  const totals = () => Object.fromEntries(table.seats.map((id, at) => [id, at ? 5 : token()]));
  return {
    set_up: () => (chance(2) ? setUp(`#${token()}`) : setUp(name, { scoring: "plus" })),
    enter: () => ({ names: [chance(3) ? `#${token()}` : "Ute"] }),
    rename_entrant: () => ({
      entrant,
      name: chance(3) ? `#${token()}` : "Ute",
      town: pick(["", "Kiel", "Ulm"]),
      partner: chance(2) ? other : null,
    }),
    drop_out: () => ({ entrant }),
    play_again: () => ({ entrant: entrants.find((one) => one.dropped_out)?.id ?? entrant }),
    remove_entrant: () => ({ entrant: entrants.at(-1).id }),
    seat: () => ({ series: last + chance(2), seating: "draw", seed: `s${chance(99)}` }),
    swap: () => ({ series: last, one: entrant, other }),
    seat_late: () => ({ series: last, entrant: entrants.at(-1).id }),
    seat_as_played: () => ({
      series: last,
      table: `t-${chance(9999)}`,
      seats: entrants.slice(0, 3).map(({ id }) => id),
    }),
    hand_out: () => table && { table: table.id },
    enter_lots: () => ({ order: [entrant, other] }),
    type_totals: () => table && { table: table.id, totals: totals() },
    take_result: () => table && { file: played() },
    use_sheet: () => table && { table: table.id },
    clear_result: () => begun && { table: begun.id },
  };
}
