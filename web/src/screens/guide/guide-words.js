// The rules guide. Each passage is worded for one table: `r` is its rules, `x` the core's figures.
// Text between asterisks is set in bold; a false entry is left out.

import { declared } from "#declared";
import { counted, figure, words } from "../../i18n/language.js";
import { ruleWords } from "../../i18n/rule-words.js";

/** @import { Examples, Rules } from "#bridge" */
/** @typedef {(r: Rules, x: Examples) => (string | false)[]} Passage */

/** For the marks that the passages do not name, their rules' own words. @param {Rules} r */
const otherDoublings = (r) =>
  [...declared.dealMarks, ...declared.handMarks]
    .filter(({ key, rule }) => r[rule] && key !== "hand_romme" && key !== "never_melded")
    .map(({ rule }) => ruleWords[rule].about);

/** The wording for a rule's value. @param {string} value @param {Record<string, string>} texts */
const by = (value, texts) => texts[value] ?? "";

export const headings = words(
  {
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
    tips: "Tips",
    variants: "Common variants",
    names: "Other names",
    ours: "How this app settles it",
    oursAbout: "Published rules are silent here, or disagree.",
    example: "An example",
    becomes: "becomes",
    card: "Card left in hand",
    cost: "Penalty",
    numberCards: "2 to 10",
    theirNumber: "their number",
    courtCards: "Jack, queen, king",
    ace: "Ace",
    lowAce: "Ace with its 2 and 3",
    enough: (/** @type {string} */ sum) => `${sum}: enough to open`,
    short: (/** @type {string} */ sum, /** @type {number} */ missing) => `${sum}: ${missing} short`,
    players: { out: "Marta", plain: "Jonas", joker: "Lene", unmelded: "Otto" },
    wentOut: "went out",
    neverMelded: "never melded",
  },
  {
    subtitle: "Nach den Hausregeln",
    contents: "Inhalt",
    print: "Diese Kurzregeln drucken",
    length: "Kurz oder ausführlich",
    summary: "In einer Minute",
    full: "Alle Regeln",
    setUp: "Vorbereitung",
    turn: "Ein Spielzug",
    melds: "Sätze und Folgen",
    firstMeld: "Die Erstauslage",
    layingOff: "Anlegen und Joker tauschen",
    goingOut: "Ausmachen",
    scoring: "Abrechnung",
    ending: "Ende der Partie",
    tips: "Tipps",
    variants: "Verbreitete Varianten",
    names: "Andere Namen",
    ours: "So hält es diese App",
    oursAbout: "Die Regelhefte sagen dazu nichts oder widersprechen sich.",
    example: "Ein Beispiel",
    becomes: "wird zu",
    card: "Karte auf der Hand",
    cost: "Minuspunkte",
    numberCards: "2 bis 10",
    theirNumber: "Zahlenwert",
    courtCards: "Bube, Dame, König",
    ace: "Ass",
    lowAce: "Ass mit passender 2 und 3",
    enough: (sum) => `${sum}: Das reicht`,
    short: (sum, missing) => `${sum}: ${missing} zu wenig`,
    players: { out: "Marta", plain: "Jonas", joker: "Lene", unmelded: "Otto" },
    wentOut: "hat ausgemacht",
    neverMelded: "hat nicht ausgelegt",
  },
);

/** @satisfies {Record<string, Passage>} */
const english = {
  summary: (r, x) => [
    "*The aim:* be the first to get rid of your cards, by laying them on the table in sets and runs.",
    `*The deal:* ${x.dealt} cards each, from ${x.pack} with ${r.jokers_in_pack} jokers. ${by(
      r.opening,
      {
        dealer: `The dealer takes ${x.fullHand} and begins by discarding.`,
        left: `The player left of the dealer gets ${x.fullHand} and begins by discarding.`,
        upcard: "One card is turned up, and the player left of the dealer begins.",
      },
    )}`,
    `*Your turn:* draw a card, meld if you can and want to, then discard a card.${r.meld_in_first_round ? "" : " Nobody melds until everyone has had one turn."}`,
    "*Melds:* a set is three or four of a rank in different suits. A run is three or more in a row in one suit. A joker stands for any card.",
    `*Your first meld* ${r.first_meld ? `must be worth at least ${counted(r.first_meld, "point", "points")}` : "may have any value"}${r.first_meld_runs_only ? ", in runs only" : ""}${by(r.first_meld_jokers, { zero: "; jokers count 0", forbidden: ", without jokers" })}. After it you may add to anyone’s melds and swap jokers.`,
    `*When someone goes out,* the others score the cards left in their hands as penalty points.${r.hand_romme_doubles ? " Going out all in one turn (Hand-Rommé) doubles them." : ""}${r.never_melded_doubles ? " Whoever never melded pays double." : ""}${["", ...otherDoublings(r)].join(" ")}${r.out_score ? ` Going out scores ${figure(r.out_score)}.` : ""}`,
    `*The lowest total wins* ${r.game_end === "limit" ? `once someone reaches ${r.limit}` : `after ${counted(r.deals, "deal", "deals")}`}.`,
  ],
  setUp: (r, x) => [
    `Two to six people play. Shuffle two packs of 52 together with *${r.jokers_in_pack} jokers*, which makes *${x.pack} cards*.`,
    `Deal ${x.dealt} cards to each player. The rest lie face down as the stock.`,
    by(r.opening, {
      dealer: `*The dealer takes a ${x.fullHand}th card* and begins without drawing. The dealer’s discard starts the discard pile.`,
      left: `*The player left of the dealer gets a ${x.fullHand}th card* and begins without drawing. That player’s discard starts the discard pile.`,
      upcard:
        "*The top card of the stock is turned up* to start the discard pile. The player left of the dealer begins.",
    }),
    r.dealer_sits_out &&
      `With ${x.seatsForSittingOut} or more at the table, *the dealer sits out* and takes no cards${r.opening === "dealer" ? `; the ${x.fullHand}th card then goes to the player on the dealer’s left` : ""}.`,
    "Play goes clockwise, and so does the deal.",
  ],
  turn: (r) => [
    "*Draw* the top card of the stock or of the discard pile.",
    `*Meld* if you can and want to: lay down sets and runs, add cards to those on the table, or swap a joker. ${r.meld_in_first_round ? "You may do so from your very first turn." : "*Nobody melds until everyone has had one turn.*"}`,
    "*Discard* one card face up. That ends your turn.",
  ],
  turnOurs: () => [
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
  swappingOurs: () => [
    "In a set, a card of that rank in any suit that is still missing frees the joker. Stricter tables give it up only once all four suits are there.",
  ],
  goingOut: (r) => [
    `The deal ends when a player has no cards left. ${r.discard_to_finish ? "*The last card must be discarded*, so always keep one back." : "*The last card may be melded or discarded.*"}`,
    `A *Hand-Rommé* is going out in a single turn with nothing on the table before. The minimum for the first meld does not apply to it. ${r.hand_romme_doubles ? "It *doubles* everyone else’s penalty." : "At this table it scores like any other way of going out."}`,
  ],
  goingOutOurs: (r) => [
    (r.first_meld_runs_only || r.first_meld_jokers !== "count") &&
      "The other limits on the first meld do not apply to a Hand-Rommé either.",
  ],
  scoring: (r) => [
    `Everyone counts the cards left in their hand as penalty points. Cards on the table cost nothing. At this table, whoever went out records *${figure(r.out_score)}*.`,
    r.never_melded_doubles &&
      `Whoever *never melded pays double*${r.hand_romme_doubles ? ", and after a Hand-Rommé four times over" : ""}.`,
    ...otherDoublings(r),
  ],
  afterExample: (r, { deal }) => [
    r.hand_romme_doubles &&
      `Had it been a Hand-Rommé, Jonas would record ${deal.plain.handRomme}, Lene ${deal.joker.handRomme} and Otto ${deal.unmelded.handRomme}.`,
  ],
  scoringOurs: (r) => [
    r.out_score !== 0 && `The ${figure(r.out_score)} for going out is never doubled.`,
    "Someone who misses a deal can be given its average, so that a break is no advantage.",
  ],
  ending: (r) => [
    `${r.game_end === "limit" ? `The match is over as soon as a total *reaches ${r.limit}*. Exactly ${r.limit} is enough.` : `The match is over after *${counted(r.deals, "deal", "deals")}*.`} The lowest total wins.`,
  ],
  endingOurs: () => [
    "Equal totals share a place, and the win.",
    "The table may stop early or play on. Every recorded deal counts.",
    "A latecomer is offered the highest total to start from. Someone who leaves early gets no place.",
  ],
  tips: (r, x) => [
    "Keep cards that can grow in two ways: a 7 and 8 of one suit are completed by the 6 or the 9.",
    "Watch what the player after you picks up, and do not discard its neighbours.",
    "When someone is down to a few cards, get rid of aces and court cards first.",
    r.joker > x.costs.K && `Do not hoard jokers: each one left in your hand costs ${r.joker}.`,
    r.hand_romme_doubles &&
      "Waiting for a Hand-Rommé pays well, but you are caught with a full hand if another player is quicker.",
  ],
  variants: () => [
    "*First meld:* 40 points in many rule books, 30 or 31 in many families. Some allow no joker in it, or ask for runs.",
    "*Jokers:* two, four or six in the pack, with a higher or lower penalty. Strict tables limit how many a meld may hold.",
    "*Aces:* some always count 11 for an ace left in hand, and some let runs go round the corner.",
    "*Penalties:* some double the hand of a player who never melded, or reward going out.",
    "*Length:* up to a points limit, or a set number of deals. In clubs the dealer often sits out.",
    "Each of these is a switch under “House rules”, and this guide changes with it.",
  ],
  names: () => [
    "In English the game is called *German Rummy*. In German it is also written *Rommee*, and known as *Deutsches Rommé* or *Jokerrommé*.",
  ],
};

export const passages = words(/** @type {Record<keyof typeof english, Passage>} */ (english), {
  summary: (r, x) => [
    "*Das Ziel:* als Erster alle Karten loswerden, indem man sie in Sätzen und Folgen auslegt.",
    `*Geben:* Jeder bekommt ${x.dealt} der ${x.pack} Karten; ${r.jokers_in_pack} Joker sind im Spiel. ${by(
      r.opening,
      {
        dealer: `Der Geber nimmt ${x.fullHand} und legt als Erster ab.`,
        left: `Wer links vom Geber sitzt, bekommt ${x.fullHand} und legt als Erster ab.`,
        upcard: "Eine Karte wird aufgedeckt; wer links vom Geber sitzt, beginnt.",
      },
    )}`,
    `*Wer dran ist,* zieht eine Karte, darf auslegen und legt zum Schluss eine Karte ab.${r.meld_in_first_round ? "" : " Ausgelegt wird erst, wenn alle einmal dran waren."}`,
    "*Auslegen:* Ein Satz besteht aus drei oder vier Karten gleichen Werts in verschiedenen Farben, eine Folge aus mindestens drei Karten einer Farbe in lückenloser Reihe. Ein Joker ersetzt jede beliebige Karte.",
    `*Die Erstauslage* ${r.first_meld ? `muss mindestens ${counted(r.first_meld, "Auge", "Augen")} ergeben` : "hat keinen Mindestwert"}${r.first_meld_runs_only ? " und darf nur aus Folgen bestehen" : ""}${by(r.first_meld_jokers, { zero: "; Joker zählen dabei nichts", forbidden: "; Joker sind dabei nicht erlaubt" })}. Danach darf man überall anlegen und Joker tauschen.`,
    `*Macht jemand aus,* zählen die anderen ihre Handkarten als Minuspunkte.${r.hand_romme_doubles ? " Geschieht das in einem einzigen Zug (Hand-Rommé), zählen die Minuspunkte doppelt." : ""}${r.never_melded_doubles ? " Wer nicht ausgelegt hat, zahlt doppelt." : ""}${["", ...otherDoublings(r)].join(" ")}${r.out_score ? ` Ausmachen zählt ${figure(r.out_score)}.` : ""}`,
    `*Es gewinnt,* wer ${r.game_end === "limit" ? `die wenigsten Minuspunkte hat, sobald jemand ${r.limit} erreicht` : `nach ${counted(r.deals, "Runde", "Runden")} die wenigsten Minuspunkte hat`}.`,
  ],
  setUp: (r, x) => [
    `Es spielen zwei bis sechs Personen. Zweimal 52 Karten werden mit *${r.jokers_in_pack} Jokern* gemischt, zusammen also *${x.pack} Karten*.`,
    `Jeder bekommt ${x.dealt} Karten. Der Rest liegt verdeckt als Talon in der Mitte.`,
    by(r.opening, {
      dealer: `*Der Geber nimmt eine ${x.fullHand}. Karte* und beginnt, ohne zu ziehen. Die Karte, die er ablegt, eröffnet den Ablagestapel.`,
      left: `*Wer links vom Geber sitzt, bekommt eine ${x.fullHand}. Karte* und beginnt, ohne zu ziehen. Die erste abgelegte Karte eröffnet den Ablagestapel.`,
      upcard:
        "*Die oberste Karte des Talons wird aufgedeckt* und eröffnet den Ablagestapel. Wer links vom Geber sitzt, beginnt.",
    }),
    r.dealer_sits_out &&
      `Ab ${x.seatsForSittingOut} Personen am Tisch *setzt der Geber aus* und bekommt keine Karten${r.opening === "dealer" ? `; die ${x.fullHand}. Karte geht dann an seinen linken Nachbarn` : ""}.`,
    "Gespielt wird im Uhrzeigersinn, und gegeben wird reihum.",
  ],
  turn: (r) => [
    "*Ziehen:* die oberste Karte vom Talon oder vom Ablagestapel nehmen.",
    `*Auslegen,* wenn man kann und will: Sätze und Folgen auf den Tisch legen, Karten anlegen oder einen Joker tauschen. ${r.meld_in_first_round ? "Das ist schon im ersten Zug erlaubt." : "*Ausgelegt wird erst, wenn alle einmal an der Reihe waren.*"}`,
    "*Ablegen:* eine Karte offen auf den Ablagestapel legen. Damit ist der Zug beendet.",
  ],
  turnOurs: () => [
    "Ist der Talon aufgebraucht, wird der Ablagestapel bis auf die oberste Karte gemischt und als neuer Talon hingelegt.",
    "Man kann auch vereinbaren, dass die Runde dann endet. Dann hat niemand ausgemacht, und alle zählen ihre Handkarten.",
  ],
  values: (_, x) => [
    `Beim Auslegen zählen 2 bis 10 ihren Zahlenwert, *Bube, Dame und König je ${x.courtValue} Augen*. Die kleinen Zahlen unter den Karten zeigen die Augen.`,
  ],
  sets: () => [
    "Ein *Satz* besteht aus drei oder vier Karten gleichen Werts; keine Farbe darf doppelt vorkommen.",
  ],
  runs: () => ["Eine *Folge* besteht aus mindestens drei Karten einer Farbe in lückenloser Reihe."],
  aces: (r) => [
    `Das *Ass* zählt vor der 2 ein Auge, nach dem König oder im Satz 11. ${r.round_the_corner ? "An diesem Tisch darf eine Folge *um die Ecke* gehen, also über König, Ass und 2; das Ass zählt dann 11." : "An diesem Tisch darf eine Folge *nicht um die Ecke* gehen, also nicht über König, Ass und 2."}`,
  ],
  jokers: (r) => [
    `Ein *Joker* ersetzt eine beliebige Karte und zählt so viel wie sie. ${r.jokers_in_meld === "strict" ? "An diesem Tisch darf eine Auslage *höchstens zur Hälfte aus Jokern* bestehen, und in einer Folge darf kein Joker neben einem anderen liegen." : "An diesem Tisch sind *mehrere Joker* erlaubt, auch nebeneinander."}`,
  ],
  meldsOurs: (r) => [
    r.jokers_in_meld === "free" &&
      "Zu jeder Auslage gehört mindestens eine echte Karte; Joker allein genügen nicht.",
    "Eine Folge darf aufsteigend oder absteigend liegen. Lassen sich Joker verschieden deuten, gilt der höchste Wert.",
  ],
  firstMeld: (r) => [
    r.first_meld
      ? `Wer in einer Runde zum ersten Mal auslegt, muss in einem Zug *mindestens ${counted(r.first_meld, "Auge", "Augen")}* auf den Tisch bringen. Mehrere Auslagen werden zusammengezählt.`
      : "An diesem Tisch hat die Erstauslage *keinen Mindestwert*.",
    by(r.first_meld_jokers, {
      count: "Ein Joker zählt dabei wie die Karte, die er ersetzt.",
      zero: "Joker dürfen dabei sein, *zählen aber nichts*.",
      forbidden: "*Joker sind dabei nicht erlaubt.*",
    }),
    r.first_meld_runs_only && "Es gelten *nur Folgen*. Sätze darf man erst danach auslegen.",
  ],
  layingOff: () => [
    "Nach der eigenen Erstauslage darf man *anlegen*, also Sätze und Folgen auf dem Tisch mit passenden Karten ergänzen, die eigenen wie die der anderen.",
  ],
  swapping: () => [
    "Ebenso darf man dann einen *Joker tauschen*: Man legt die Karte hin, die er ersetzt, und nimmt ihn dafür. An vielen Tischen muss er noch im selben Zug wieder ausgelegt werden; das spricht man am besten vorher ab.",
  ],
  swappingOurs: () => [
    "Aus einem Satz bekommt man den Joker für eine Karte gleichen Werts, deren Farbe dort noch fehlt. Strengere Tische geben ihn erst frei, wenn alle vier Farben liegen.",
  ],
  goingOut: (r) => [
    `Die Runde endet, sobald jemand keine Karte mehr hat. ${r.discard_to_finish ? "*Die letzte Karte muss abgelegt werden;* eine muss also immer übrig bleiben." : "*Die letzte Karte darf ausgelegt, angelegt oder abgelegt werden.*"}`,
    `Ein *Hand-Rommé* gelingt, wenn jemand noch nichts ausgelegt hat und alle Karten in einem einzigen Zug loswird. Der Mindestwert der Erstauslage gilt dafür nicht. ${r.hand_romme_doubles ? "Die Minuspunkte aller anderen zählen dann *doppelt*." : "An diesem Tisch wird es abgerechnet wie jede andere Runde."}`,
  ],
  goingOutOurs: (r) => [
    (r.first_meld_runs_only || r.first_meld_jokers !== "count") &&
      "Auch die übrigen Regeln der Erstauslage gelten beim Hand-Rommé nicht.",
  ],
  scoring: (r) => [
    `Alle zählen die Karten, die sie noch auf der Hand haben, als Minuspunkte. Was auf dem Tisch liegt, kostet nichts. Wer ausgemacht hat, bekommt an diesem Tisch *${figure(r.out_score)}* angeschrieben.`,
    r.never_melded_doubles &&
      `Wer *nicht ausgelegt hat, zahlt doppelt*${r.hand_romme_doubles ? ", nach einem Hand-Rommé also vierfach" : ""}.`,
    ...otherDoublings(r),
  ],
  afterExample: (r, { deal }) => [
    r.hand_romme_doubles &&
      `Bei einem Hand-Rommé bekäme Jonas ${deal.plain.handRomme}, Lene ${deal.joker.handRomme} und Otto ${deal.unmelded.handRomme} Minuspunkte.`,
  ],
  scoringOurs: (r) => [
    r.out_score !== 0 && `Die ${figure(r.out_score)} fürs Ausmachen werden nie verdoppelt.`,
    "Wer eine Runde verpasst, kann deren Durchschnitt angeschrieben bekommen, damit die Pause kein Vorteil ist.",
  ],
  ending: (r) => [
    `${r.game_end === "limit" ? `Die Partie endet, sobald jemand *${r.limit} Minuspunkte* erreicht; genau ${r.limit} genügen.` : `Die Partie endet nach *${counted(r.deals, "Runde", "Runden")}*.`} Wer die wenigsten Minuspunkte hat, gewinnt.`,
  ],
  endingOurs: () => [
    "Bei Gleichstand teilt man sich den Platz, auch den Sieg.",
    "Man darf früher aufhören oder weiterspielen. Jede eingetragene Runde zählt.",
    "Wer später einsteigt, dem schlägt die App den höchsten Punktestand als Startwert vor. Wer früher aussteigt, kommt nicht in die Wertung.",
  ],
  tips: (r, x) => [
    "Karten behalten, die nach beiden Seiten offen sind: Zu 7 und 8 einer Farbe passt die 6 ebenso wie die 9.",
    "Darauf achten, was der linke Nachbar aufnimmt, und ihm nichts Passendes hinlegen.",
    "Hat jemand nur noch wenige Karten, zuerst Asse und Bilder abwerfen.",
    r.joker > x.costs.K &&
      `Joker nicht horten: Jeder, der auf der Hand bleibt, kostet ${r.joker} Minuspunkte.`,
    r.hand_romme_doubles &&
      "Auf ein Hand-Rommé zu warten, kann sich lohnen. Ist aber jemand schneller, bleibt man auf allen Karten sitzen.",
  ],
  variants: () => [
    "*Erstauslage:* 40 Augen in vielen Regelheften, 30 oder 31 in vielen Familien. Manche verbieten dabei Joker oder verlangen Folgen.",
    "*Joker:* zwei, vier oder sechs im Spiel, mit mehr oder weniger Minuspunkten. Strenge Tische begrenzen ihre Zahl in Sätzen und Folgen.",
    "*Asse:* Bei manchen zählt ein Ass auf der Hand immer 11, bei anderen dürfen Folgen um die Ecke gehen.",
    "*Minuspunkte:* Manche verdoppeln sie, wenn jemand nicht ausgelegt hat, oder belohnen das Ausmachen.",
    "*Dauer:* bis zu einer Punktgrenze oder über eine feste Zahl von Runden. Im Verein setzt der Geber oft aus.",
    "All das lässt sich unter „Hausregeln“ einstellen; diese Anleitung passt sich dann an.",
  ],
  names: () => [
    "Das Spiel wird auch *Rommee* geschrieben und heißt ebenso *Deutsches Rommé* oder *Jokerrommé*, auf Englisch *German Rummy*.",
  ],
});
