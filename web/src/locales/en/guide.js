import { by, doubles, figure, handRommePays, joined, otherDoublings, SEATS } from "../phrases.js";
import { counted, listed } from "./grammar.js";
import { ruleWords } from "./house-rules.js";

/** @import { Passage } from "../phrases.js" */
/** @import { Examples, Rules } from "#bridge" */

/** @param {Examples} x */
const bestText = (x) => (x.highestWins ? "highest" : "lowest");

/** The guide on the match as a whole: its end, tips and variants. @satisfies {Record<string, Passage>} */
export const guideWords = {
  endingInShort: (r, x) => [
    joined(
      by(r.game_end, {
        limit: `*The ${bestText(x)} total wins* once someone reaches ${r.limit}.`,
        deals: `*The ${bestText(x)} total wins* after ${counted(r.deals, "deal", "deals")}.`,
        open: `*The ${bestText(x)} total wins* when the table decides to stop.`,
        knockout: `Whoever reaches ${r.limit} is knocked out. *The last one left wins.*`,
      }),
      r.scoring === "club" && "On a tie, whoever held less overall is ahead.",
    ),
  ],
  ending: (r, x) => [
    joined(
      by(r.game_end, {
        limit: `The match is over as soon as a total *reaches ${r.limit}*. Exactly ${r.limit} is enough${r.scoring === "plus_minus" ? "; a minus total never ends it" : ""}.`,
        deals: `The match is over after *${counted(r.deals, "deal", "deals")}*.`,
        open: "The match has an *open end*: it goes on until the table finishes it.",
        knockout: `Whoever *reaches ${r.limit}* is knocked out, and is no longer dealt in. Exactly ${r.limit} is enough.`,
      }),
      r.game_end === "knockout" ? "*The last one left wins.*" : `*The ${bestText(x)} total wins.*`,
    ),
  ],
  endingOurs: (r) => [
    r.game_end === "knockout"
      ? "Those still in rank first, by total. Of the others, whoever lasted longer is ahead, and then the lower total; so someone wins even if the last ones fall together. Equals share a place."
      : r.scoring === "club"
        ? "Of equal totals, the one whose hands add up to less over all deals is ahead. If that is equal too, they share the place."
        : "Equal totals share a place, and the win.",
    r.game_end !== "open" &&
      `The table may stop early or ${r.game_end === "knockout" ? "raise the limit" : "play on"}. ${r.game_end === "knockout" ? "If a correction puts somebody out earlier, their later figures do not count." : "Every recorded deal counts."}`,
    `A latecomer is offered the worst total still in play to start from. Someone who leaves early gets no place${r.game_end === "knockout" ? ", unless they were knocked out before" : ""}.`,
  ],
  tips: (r, x) => [
    "Keep cards that can grow in two ways: a 7 and 8 of one suit are completed by the 6 or the 9.",
    "Watch what the player after you picks up, and do not discard its neighbours.",
    `When someone is down to a few cards, get rid of ${r.ace < x.costs.K ? "tens" : "aces"} and court cards first.`,
    !x.isFree &&
      r.joker > x.costs.K &&
      `Do not hoard jokers: each one left in your hand counts ${r.joker}.`,
    handRommePays(x) &&
      "Waiting for a Hand-Rommé can pay, but you are caught with a full hand if another player is quicker.",
  ],
  variants: () => [
    "*First meld:* 40 points in many rule books, 30 or 31 in many families. Some allow no joker in it, or ask for runs.",
    "*Jokers:* two, four or six in the pack, with a higher or lower penalty. Strict tables limit how many a meld may hold.",
    "*Aces:* some count 10, 15 or 25 for an ace left in hand, and some let runs go round the corner.",
    "*Scoring:* penalty points, plus points for whoever went out, or club points. Some double a hand that never melded, or play for small stakes.",
    "*Length:* up to a points limit, a set number of deals, an open end or a knock-out. In clubs the dealer often sits out.",
  ],
  afterVariants: () => [
    "Each of these is a setting under “House rules”, and these pages change with it.",
  ],
  names: () => [
    "In English the game is called *German Rummy*. In German it is also written *Rommee*, and known as *Deutsches Rommé* or *Jokerrommé*.",
  ],
};

/** The guide’s headings and captions. */
export const headings = {
  subtitle: "By this table’s house rules",
  contents: "Contents",
  print: "Print this summary",
  length: "Short or full rules",
  summary: "In one minute",
  full: "Full rules",
  setUp: "Setting up",
  turn: "A turn",
  melds: "Sets and runs",
  firstMeld: "The first meld",
  layingOff: "Laying off and swapping jokers",
  goingOut: "Going out",
  scoring: "Scoring",
  ending: "Ending the match",
  stakes: "Stakes",
  note: "What else holds at this table",
  tips: "Tips",
  variants: "Common variants",
  names: "Other names",
  ours: "How this app settles it",
  oursAbout: "Published rules are silent here, or disagree.",
  example: "An example",
  becomes: "becomes",
  aHand: "The cards that you hold are your hand.",
  withJoker: "Run with a joker",
  lastMeld: "Lay these down…",
  lastCard: "…and discard",
  card: "Card left in hand",
  cost: "Counts",
  numberCards: (/** @type {number} */ last) => `2 to ${last}`,
  theirNumber: "their number",
  courtCards: "Jack, queen, king",
  tenAndCourts: "10, jack, queen, king",
  ace: "Ace",
  lowAce: "Ace with its 2 and 3",
  enough: (/** @type {string} */ sum) => `${sum}: enough to open`,
  short: (/** @type {string} */ sum, /** @type {number} */ missing) => `${sum}: ${missing} short`,
  players: { out: "Marta", plain: "Jonas", joker: "Lene", unmelded: "Otto" },
  wentOut: "went out",
  neverMelded: "never melded",
  inHand: "In hand:",
  flat: "Flat figure:",
  records: "scores",
};

// These two are given as the table's rule while they are on, and as a variant otherwise.
const KNOCKING =
  "Whoever wants the card just discarded, but is not next, knocks on the table. If the next player does not want it, the knocker takes it, and a penalty card from the stock.";

const ROBBING =
  "After your first meld you may take the melds on the table apart and rebuild them with cards from your hand. When your turn ends, all of them must be valid.";

/** The guide on playing the cards, from the deal to going out. @satisfies {Record<string, Passage>} */
export const playWords = {
  aimInShort: (r, x) => [
    joined(
      `*The aim:* everyone gets ${x.dealt} cards, and wants to be the first to get rid of them.`,
      by(r.opening, {
        dealer: `The dealer takes ${x.fullHand} and begins by discarding.`,
        left: `The player left of the dealer gets ${x.fullHand} and begins by discarding.`,
        upcard: "One card is turned up, and the player left of the dealer begins.",
      }),
      r.dealer_sits_out &&
        `With ${x.seatsForSittingOut} or more, the dealer sits out${r.opening === "dealer" ? `, and the next player gets the ${x.fullHand} cards` : ""}.`,
      r.deal_passes === "to_winner" && "Whoever went out deals next.",
    ),
  ],
  turnInShort: (r) => [
    joined(
      "*On your turn,* draw a card from either pile, lay cards down if you can, and put one on the discard pile.",
      !r.meld_in_first_round && "Nobody melds until everyone has had one turn.",
      r.knocking && "Out of turn you may claim a discard, with a penalty card (Klopfen).",
    ),
  ],
  meldsInShort: () => [
    "*A meld* is three or more cards, laid face up. A set has one rank in different suits. A run is cards of one suit that follow each other. A joker stands for any card.",
  ],
  firstMeldInShort: (r, x) => [
    `*Each card is worth points:* its number, ${x.courtValue} for a jack, queen or king, and 11 for an ace (1 before a 2). Your *first meld* ${r.first_meld ? `must be worth at least ${counted(r.first_meld, "point", "points")}` : "may have any value"}${r.first_meld_runs_only ? ", in runs only" : ""}${by(r.first_meld_jokers, { zero: "; jokers count 0", forbidden: ", without jokers", count: "" })}.`,
  ],
  layingOffInShort: (r) => [
    `*Laying off* is allowed from then on: add cards to anyone’s melds, or swap a joker for its card.${r.robbing ? " You may also rearrange melds (Räuberrommé)." : ""}`,
  ],
  goingOutInShort: (r) => [
    `*Going out* is ${r.discard_to_finish ? "discarding" : "getting rid of"} your last card. That ends the deal, and the cards are dealt again.`,
  ],
  setUp: (r, x) => [
    `Two to six people play. Shuffle two packs of 52 together with *${r.jokers_in_pack} jokers*, which makes *${x.pack} cards*.`,
    `Deal ${x.dealt} cards to each player. The rest lie face down as the stock.`,
    by(r.opening, {
      dealer: `*The dealer takes an extra card*, which makes ${x.fullHand}, and begins without drawing. The dealer’s discard starts the discard pile.`,
      left: `*The player left of the dealer gets an extra card*, which makes ${x.fullHand}, and begins without drawing. That player’s discard starts the discard pile.`,
      upcard:
        "*The top card of the stock is turned up* to start the discard pile. The player left of the dealer begins.",
    }),
    r.dealer_sits_out &&
      `With ${x.seatsForSittingOut} or more at the table, *the dealer sits out* and takes no cards${r.opening === "dealer" ? `; the extra card then goes to the player on the dealer’s left` : ""}.`,
    by(r.deal_passes, {
      clockwise: "Play goes clockwise, and so does the deal.",
      to_winner:
        "Play goes clockwise. *Whoever went out deals next*; if nobody did, the deal passes to the left.",
    }),
  ],
  turn: (r) => [
    "*Draw* the top card of the stock or of the discard pile.",
    `*Meld* if you can and want to: lay down sets and runs, add cards to those on the table, or swap a joker. ${r.meld_in_first_round ? "You may do so from your very first turn." : "*Nobody melds until everyone has had one turn.*"}`,
    "*Discard* one card face up. That ends your turn.",
  ],
  knocking: (r) => [r.knocking && `This table plays with *Klopfen* (knocking). ${KNOCKING}`],
  turnOurs: (r) => [
    r.knocking &&
      "If several knock, the one whose turn comes first gets the card. A knock is no turn: you neither meld nor discard.",
    "When the stock runs out, shuffle the discard pile, except for its top card, into a new stock.",
    "A table may agree to end the deal there instead. Then nobody has gone out, and everyone counts their hand.",
  ],
  values: (_, x) => [
    `In a meld, 2 to 10 are worth their number, and *jack, queen and king ${x.courtValue} each*. The small numbers under the cards show this.`,
  ],
  sets: () => ["A *set* is three or four cards of one rank, with no suit twice."],
  runs: () => ["A *run* is three or more cards of one suit in a row."],
  aces: (r) => [
    `An *ace* is worth 1 before the 2, and 11 after the king or in a set. ${r.round_the_corner ? "At this table a run *may go round the corner*, through king, ace and 2; the ace is then worth 11." : "At this table a run *may not go round the corner*, through king, ace and 2."}`,
  ],
  jokers: (r) => [
    `A *joker* stands for any card and is worth as much as that card. ${r.jokers_in_meld === "strict" ? "At this table jokers *may not outnumber* the other cards of a meld, nor lie side by side in a run." : "At this table a meld *may hold several jokers*, even side by side."}`,
  ],
  meldsOurs: (r) => [
    r.jokers_in_meld === "free" && "A meld needs at least one card that is no joker.",
    "A run may lie upwards or downwards. Where jokers allow several readings, the most valuable one holds.",
  ],
  firstMeld: (r) => [
    r.first_meld
      ? `The first time you meld in a deal, you must lay down *at least ${counted(r.first_meld, "point", "points")}* in one turn. Several melds may be added together.`
      : "At this table the first meld has *no minimum*: any meld opens.",
    by(r.first_meld_jokers, {
      count: "A joker counts as the card it stands for.",
      zero: "A joker may be part of it, but *counts 0*.",
      forbidden: "*No joker* may be part of it.",
    }),
    r.first_meld_runs_only && "It must consist of *runs only*. Sets may follow afterwards.",
  ],
  layingOff: () => [
    "Once you have made your first meld, you may *lay off*: add fitting cards to any meld on the table, your own or another player’s.",
  ],
  swapping: () => [
    "From then on you may also *swap a joker*: put down the card it stands for, and take the joker. Many tables want it back on the table in the same turn, so agree on that first.",
  ],
  robbing: (r) => [r.robbing && `This table plays *Räuberrommé* (robbers’ rummy). ${ROBBING}`],
  swappingOurs: (r) => [
    r.robbing &&
      "Rebuilding takes no card into your hand. If it does not work out, put everything back as it was.",
    "In a set, a card of that rank in any suit that is still missing frees the joker. Stricter tables give it up only once all four suits are there.",
  ],
  goingOut: (r, x) => [
    `The deal ends when a player has no cards left. ${r.discard_to_finish ? "*The last card must be discarded*, so always keep one back." : "*The last card may be melded or discarded.*"}`,
    `A *Hand-Rommé* is going out in a single turn with nothing on the table before. The minimum for the first meld does not apply to it. ${x.isFree ? "" : r.scoring === "club" ? `It earns *${counted(r.club_hand_romme, "point", "points")}*.` : x.doubling.includes("hand_romme_doubles") ? "It *doubles* all the other hands." : "At this table it scores like any other way of going out."}`,
  ],
  goingOutOurs: (r) => [
    (r.first_meld_runs_only || r.first_meld_jokers !== "count") &&
      "The other limits on the first meld do not apply to a Hand-Rommé either.",
  ],
  playVariants: (r) => [
    !r.knocking && `*Klopfen* (knocking): ${KNOCKING}`,
    !r.robbing && `*Räuberrommé* (robbers’ rummy): ${ROBBING}`,
  ],
};

/** "Jonas 46 and Lene 76": those of the example for whom it makes a difference. @param {Examples} x */
const withHandRomme = ({ deal }) =>
  listed(
    SEATS.filter((who) => deal[who].handRomme !== deal[who].value).map(
      (who) => `${headings.players[who]}\u00a0${figure(deal[who].handRomme)}`,
    ),
  );

const FREE =
  "*Free scoring:* after each deal the table counts in its own way, and everybody’s points are written down as they stand.";

const points = (/** @type {number} */ count) => counted(count, "point", "points");

/** @param {Examples} x */
const stepsText = ({ steps }) =>
  listed(
    steps.map(
      (step, at) => `*${points(step.points)}* ${at ? "" : "for a hand of "}up to\u00a0${step.most}`,
    ),
  );

/** @param {Rules} r @param {Examples} x */
const neverMeldedText = ({ never_melded_flat: flat, scoring }, x) =>
  flat
    ? `A hand that never melded counts *a flat ${flat}*${scoring === "club" ? " if totals are tied" : ""}${doubles(x, "never_melded") ? ", and that is doubled" : ""}.`
    : doubles(x, "never_melded") && "A hand that never melded counts *double*.";

/** The guide on what a deal scores, and on stakes. @satisfies {Record<string, Passage>} */
export const scoringWords = {
  scoringInShort: (r, x) => [
    joined(
      by(r.scoring, {
        lowest: FREE,
        highest: FREE,
        penalty: `*When someone goes out,* the others score the cards left in their hands as penalty points.${r.out_score ? ` Going out scores ${figure(r.out_score)}.` : ""}`,
        plus_minus:
          "*Whoever goes out* gains what the others have left in their hands, and each of them loses that much.",
        plus: "*Whoever goes out* gains what the others have left in their hands. Nobody else scores.",
        club: `*Whoever goes out* earns ${points(r.club_out)}, or ${r.club_hand_romme} if all in one turn (Hand-Rommé). The others count their hands, and earn ${stepsText(x)}. Whoever holds more, or never melded, earns nothing.`,
      }),
      doubles(x, "hand_romme") && "Going out all in one turn (Hand-Rommé) doubles the other hands.",
      neverMeldedText(r, x),
      ...otherDoublings(x, ruleWords),
    ),
  ],
  scoring: (r, x) => [
    joined(
      "When a deal ends, everyone counts the cards left in their hand. Cards on the table count nothing.",
      r.scoring === "club" && "This table plays for *club points*.",
    ),
    by(r.scoring, {
      lowest: FREE,
      highest: FREE,
      penalty: `Each records their hand as *penalty points*. At this table, whoever went out records *${figure(r.out_score)}*.`,
      plus_minus:
        "Each records their hand as a *minus*. Whoever went out records all of them together as a *plus*.",
      plus: "*Only whoever went out scores*, and records all the other hands together. Everyone else records 0.",
      club: `Whoever went out earns *${points(r.club_out)}*, or *${r.club_hand_romme}* for a Hand-Rommé. The others earn ${stepsText(x)}. A larger hand earns nothing, nor does one that never melded.`,
    }),
    doubles(x, "hand_romme") && "After a Hand-Rommé, the hands count *double*.",
    neverMeldedText(r, x),
    ...otherDoublings(x, ruleWords),
    x.doubling.length > 1 && "Doublings multiply: two of them make four times as much.",
  ],
  afterCosts: (_, x) => [
    x.costsDiffer && "This holds for cards in hand only. In a meld they keep their usual value.",
  ],
  afterExample: (_, x) => [
    withHandRomme(x) && `Had it been a Hand-Rommé, the sheet would say ${withHandRomme(x)}.`,
  ],
  scoringOurs: (r, x) => [
    r.scoring === "penalty" &&
      r.out_score !== 0 &&
      x.doubling.length > 0 &&
      `The ${figure(r.out_score)} for going out is never doubled.`,
    x.highestWins &&
      `If nobody goes out, ${r.scoring === "plus" ? "nobody scores" : "everyone scores for their own hand"}.`,
    x.offersAverage &&
      "Someone who misses a deal can be given its average, so that a break is no advantage.",
  ],
  stakesInShort: (r, x, money) => [
    r.stake > 0 &&
      `At the end each pays the ${r.stake_to} *${money(r.stake)}* for every ${x.paysInFull ? "penalty point of their own, the winner too" : "point behind first place"}.`,
  ],
  stakesExample: (_, x) => [
    `Had the match ended after the example deal${x.payments.length > 0 ? ":" : ", nobody would pay."}`,
  ],
  stakesOurs: (r, x) =>
    r.stake === 0
      ? []
      : [
          r.stake_to === "winner" &&
            "Joint winners share the money. An odd cent goes to the earlier seat.",
          x.paysInFull
            ? "A total below 0 pays nothing."
            : "Whoever has a total as good as the winner’s pays nothing.",
          `Someone who leaves early pays nothing${r.game_end === "knockout" ? ", unless they were knocked out before" : ""}. The app only works it out, and moves no money.`,
        ],
};
