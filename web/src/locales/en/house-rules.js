/**
 * @typedef {object} MarkText
 * @property {string} name On its button.
 * @property {string} note Under a figure, where there may be little room.
 * @property {string} key Sets it from a keyboard.
 *
 * @typedef {object} RuleText
 * @property {string} name
 * @property {string} about
 * @property {Record<string, string>} [choices] The names of its values.
 * @property {Record<string, string>} [each] Explains the chosen value, in place of `about`.
 */

/** What each mark on a deal or hand is called. @type {Record<import("#bridge").MarkKey, MarkText>} */
export const markWords = {
  hand_romme: { name: "Hand-Rommé", note: "Hand-Rommé", key: "h" },
  never_melded: { name: "Never melded", note: "no meld", key: "n" },
  joker_out: { name: "Joker discard", note: "with joker", key: "x" },
};

/** The name, one-line explanation and choices of each house rule. @type {Record<import("#bridge").RuleKey, RuleText>} */
export const ruleWords = {
  game_end: {
    name: "Match ends",
    about: "The first total to reach the limit ends the match.",
    choices: { limit: "At a limit", deals: "After deals", open: "Open end", knockout: "Knock-out" },
    each: {
      deals: "The match ends after a set number of deals.",
      open: "The match goes on until you finish it.",
      knockout: "Whoever reaches the limit is out. The last one in wins.",
    },
  },
  limit: { name: "Points limit", about: "Reaching it exactly counts." },
  deals: {
    name: "Number of deals",
    about: "With a multiple of the players, all deal equally often.",
  },
  first_meld: {
    name: "First meld minimum",
    about: "What a player’s first melds must be worth together.",
  },
  joker: { name: "Joker penalty", about: "What a joker left in hand costs." },
  hand_romme_doubles: {
    name: "Hand-Rommé doubles",
    about: "Going out in one turn doubles all other hands.",
  },
  never_melded_doubles: {
    name: "Never melded doubles",
    about: "The hand of whoever laid down nothing counts double.",
  },
  out_score: {
    name: "Whoever goes out gets",
    about: "This figure is never doubled.",
  },
  low_ace_in_hand: { name: "Low ace costs 1", about: "An ace held with its 2 and 3 costs only 1." },
  first_meld_jokers: {
    name: "Jokers in the first meld",
    about: "What a joker adds to the minimum.",
    choices: { count: "As their card", zero: "Count 0", forbidden: "Not allowed" },
  },
  first_meld_runs_only: {
    name: "Open with runs only",
    about: "Sets do not count as a first meld.",
  },
  discard_to_finish: {
    name: "Discard to go out",
    about: "If not, the last card may be melded too.",
  },
  jokers_in_meld: {
    name: "Jokers in a meld",
    about: "Strict: half at most, and never side by side in a run.",
    choices: { free: "Free", strict: "Strict" },
  },
  round_the_corner: { name: "Round the corner", about: "A run may pass through K-A-2." },
  jokers_in_pack: {
    name: "Jokers in the pack",
    about: "For “How to play”, and for spotting impossible hands.",
  },
  opening: {
    name: "The card to start with",
    about: "Whoever gets it discards first; or it is turned up.",
    choices: { dealer: "Dealer", left: "Left of dealer", upcard: "Turned up" },
  },
  meld_in_first_round: {
    name: "Meld on the first turn",
    about: "If not, everyone has one turn before anyone melds.",
  },
  dealer_sits_out: {
    name: "Dealer sits out",
    about: "With four or more at the table, from the next deal on.",
  },
  joker_out_doubles: {
    name: "Joker discard doubles",
    about: "Going out by discarding a joker doubles all other hands.",
  },
  scoring: {
    name: "Scoring",
    about: "What is written down for a deal, and who wins.",
    choices: {
      penalty: "Penalty points",
      plus_minus: "Plus and minus",
      plus: "Plus points",
      club: "Club points",
      lowest: "Free, lowest wins",
      highest: "Free, highest wins",
    },
    each: {
      penalty: "Everyone records what they hold. The lowest total wins.",
      plus_minus: "Whoever went out gains what the others lose. The highest total wins.",
      plus: "Only whoever went out scores, with all that the others hold. The highest total wins.",
      club: "Fixed points for going out and for small hands, best over a set number of deals. The highest total wins; on a tie, whoever held less.",
      lowest: "You count your own way, and type a number for everybody. The lowest total wins.",
      highest: "You count your own way, and type a number for everybody. The highest total wins.",
    },
  },
  ace: { name: "Ace penalty", about: "What an ace left in hand costs. In a meld it stays 11." },
  low_cards: {
    name: "The cards 2 to 9",
    about: "What they cost in hand. In a meld they keep their number.",
    choices: { face: "Their number", five: "5 each" },
  },
  club_out: { name: "Points for going out", about: "What the player who went out earns." },
  club_hand_romme: {
    name: "Points for a Hand-Rommé",
    about: "In place of the points for going out.",
  },
  club_three: { name: "3 points up to", about: "The largest hand that earns 3 points." },
  club_two: { name: "2 points up to", about: "Counts only for hands too large for 3 points." },
  club_one: {
    name: "1 point up to",
    about: "A larger hand earns nothing, nor does one that never melded.",
  },
  never_melded_flat: {
    name: "Fixed points with no meld",
    about: "Whoever laid down nothing gets this figure, and need not count.",
    choices: { 0: "None" },
  },
  stake: {
    name: "Cents a point",
    about: "The app works out who pays whom. It moves no money.",
    choices: { 0: "None" },
  },
  stake_to: {
    name: "Paid to",
    about: "Each pays for their gap to the winner.",
    choices: { winner: "The winner", kitty: "The kitty" },
    each: {
      kitty:
        "Each pays for all their penalty points, or under another scoring for their gap to the winner.",
    },
  },
  deal_passes: {
    name: "The deal passes",
    about: "With nobody out, it always passes clockwise.",
    choices: { clockwise: "Clockwise", to_winner: "To who went out" },
  },
  hand_size: {
    name: "Cards dealt",
    about: "For “How to play”, the referee and spotting impossible hands.",
  },
  knocking: {
    name: "Klopfen",
    about: "A discard may be claimed out of turn, with a penalty card.",
  },
  robbing: {
    name: "Räuberrommé",
    about: "Melds on the table may be rearranged, if all end up valid.",
  },
};
