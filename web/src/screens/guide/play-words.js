// The guide on playing the cards, from the deal to going out.

import { counted, words } from "../../i18n/language.js";
import { by, joined } from "./wording.js";

/** @import { Passage } from "./wording.js" */

// Each is told as the table's rule while it is on, and as a variant otherwise.
const KNOCKING = {
  en: "Whoever wants the card just discarded, but is not next, knocks on the table. If the next player does not want it, the knocker takes it, and a penalty card from the stock.",
  de: "Wer die eben abgelegte Karte möchte, aber nicht dran ist, klopft auf den Tisch. Will der Nächste sie nicht, nimmt man sie und dazu eine Strafkarte vom Talon.",
};
const ROBBING = {
  en: "After your first meld you may take the melds on the table apart and rebuild them with cards from your hand. When your turn ends, all of them must be valid.",
  de: "Nach der eigenen Erstauslage darf man Sätze und Folgen auf dem Tisch zerlegen und mit Handkarten neu zusammensetzen. Am Ende des Zugs müssen alle gültig sein.",
};

/** @satisfies {Record<string, Passage>} */
const english = {
  playInShort: (r, x) => [
    "*The aim:* be the first to get rid of your cards, by laying them on the table in sets and runs.",
    joined(
      `*The deal:* ${x.dealt} cards each, from ${x.pack} with ${r.jokers_in_pack} jokers.`,
      by(r.opening, {
        dealer: `The dealer takes ${x.fullHand} and begins by discarding.`,
        left: `The player left of the dealer gets ${x.fullHand} and begins by discarding.`,
        upcard: "One card is turned up, and the player left of the dealer begins.",
      }),
      r.dealer_sits_out &&
        `With ${x.seatsForSittingOut} or more, the dealer sits out${r.opening === "dealer" ? `, and the next player gets the ${x.fullHand} cards` : ""}.`,
      r.deal_passes === "to_winner" && "Whoever went out deals next.",
    ),
    joined(
      "*Your turn:* draw a card, meld if you can and want to, then discard a card.",
      !r.meld_in_first_round && "Nobody melds until everyone has had one turn.",
      r.knocking && "Out of turn you may claim a discard, with a penalty card (Klopfen).",
    ),
    "*Melds:* a set is three or four of a rank in different suits. A run is three or more in a row in one suit. A joker stands for any card.",
    `*Your first meld* ${r.first_meld ? `must be worth at least ${counted(r.first_meld, "point", "points")}` : "may have any value"}${r.first_meld_runs_only ? ", in runs only" : ""}${by(r.first_meld_jokers, { zero: "; jokers count 0", forbidden: ", without jokers", count: "" })}. After it you may add to anyone’s melds and swap jokers.${r.robbing ? " You may also rearrange melds, if all end up valid (Räuberrommé)." : ""}`,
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
  knocking: (r) => [r.knocking && `This table plays with *Klopfen* (knocking). ${KNOCKING.en}`],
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
  robbing: (r) => [r.robbing && `This table plays *Räuberrommé* (robbers’ rummy). ${ROBBING.en}`],
  swappingOurs: (r) => [
    r.robbing &&
      "Rebuilding takes no card into your hand. If it does not work out, put everything back as it was.",
    "In a set, a card of that rank in any suit that is still missing frees the joker. Stricter tables give it up only once all four suits are there.",
  ],
  goingOut: (r, x) => [
    `The deal ends when a player has no cards left. ${r.discard_to_finish ? "*The last card must be discarded*, so always keep one back." : "*The last card may be melded or discarded.*"}`,
    `A *Hand-Rommé* is going out in a single turn with nothing on the table before. The minimum for the first meld does not apply to it. ${r.scoring === "club" ? `It earns *${counted(r.club_hand_romme, "point", "points")}*.` : x.doubling.includes("hand_romme_doubles") ? "It *doubles* all the other hands." : "At this table it scores like any other way of going out."}`,
  ],
  goingOutOurs: (r) => [
    (r.first_meld_runs_only || r.first_meld_jokers !== "count") &&
      "The other limits on the first meld do not apply to a Hand-Rommé either.",
  ],
  playVariants: (r) => [
    !r.knocking && `*Klopfen* (knocking): ${KNOCKING.en}`,
    !r.robbing && `*Räuberrommé* (robbers’ rummy): ${ROBBING.en}`,
  ],
};

export const playWords = words(/** @type {Record<keyof typeof english, Passage>} */ (english), {
  playInShort: (r, x) => [
    "*Das Ziel:* als Erster alle Karten loswerden, indem man sie in Sätzen und Folgen auslegt.",
    joined(
      `*Geben:* Jeder bekommt ${x.dealt} der ${x.pack} Karten; ${r.jokers_in_pack} Joker sind im Spiel.`,
      by(r.opening, {
        dealer: `Der Geber nimmt ${x.fullHand} und legt als Erster ab.`,
        left: `Wer links vom Geber sitzt, bekommt ${x.fullHand} und legt als Erster ab.`,
        upcard: "Eine Karte wird aufgedeckt; wer links vom Geber sitzt, beginnt.",
      }),
      r.dealer_sits_out &&
        `Ab ${x.seatsForSittingOut} Personen setzt der Geber aus${r.opening === "dealer" ? `, und sein linker Nachbar bekommt die ${x.fullHand} Karten` : ""}.`,
      r.deal_passes === "to_winner" && "Wer ausgemacht hat, gibt als Nächstes.",
    ),
    joined(
      "*Wer dran ist,* zieht eine Karte, darf auslegen und legt zum Schluss eine Karte ab.",
      !r.meld_in_first_round && "Ausgelegt wird erst, wenn alle einmal dran waren.",
      r.knocking && "Wer klopft, bekommt die abgelegte Karte außer der Reihe, mit Strafkarte.",
    ),
    "*Auslegen:* Ein Satz besteht aus drei oder vier Karten gleichen Werts in verschiedenen Farben, eine Folge aus mindestens drei Karten einer Farbe in lückenloser Reihe. Ein Joker ersetzt jede beliebige Karte.",
    `*Die Erstauslage* ${r.first_meld ? `muss mindestens ${counted(r.first_meld, "Auge", "Augen")} ergeben` : "hat keinen Mindestwert"}${r.first_meld_runs_only ? " und darf nur aus Folgen bestehen" : ""}${by(r.first_meld_jokers, { zero: "; Joker zählen dabei nichts", forbidden: "; Joker sind dabei nicht erlaubt", count: "" })}. Danach darf man überall anlegen und Joker tauschen.${r.robbing ? " Auch Umbauen ist erlaubt, wenn alles gültig bleibt (Räuberrommé)." : ""}`,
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
    by(r.deal_passes, {
      clockwise: "Gespielt wird im Uhrzeigersinn, und gegeben wird reihum.",
      to_winner:
        "Gespielt wird im Uhrzeigersinn. *Wer ausgemacht hat, gibt als Nächstes*; macht niemand aus, geht es reihum.",
    }),
  ],
  turn: (r) => [
    "*Ziehen:* die oberste Karte vom Talon oder vom Ablagestapel nehmen.",
    `*Auslegen,* wenn man kann und will: Sätze und Folgen auf den Tisch legen, Karten anlegen oder einen Joker tauschen. ${r.meld_in_first_round ? "Das ist schon im ersten Zug erlaubt." : "*Ausgelegt wird erst, wenn alle einmal an der Reihe waren.*"}`,
    "*Ablegen:* eine Karte offen auf den Ablagestapel legen. Damit ist der Zug beendet.",
  ],
  knocking: (r) => [r.knocking && `An diesem Tisch gilt *Klopfen*. ${KNOCKING.de}`],
  turnOurs: (r) => [
    r.knocking &&
      "Klopfen mehrere, geht vor, wer früher dran wäre. Klopfen ist kein Zug: Man legt dabei weder aus noch ab.",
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
  robbing: (r) => [r.robbing && `An diesem Tisch gilt *Räuberrommé*. ${ROBBING.de}`],
  swappingOurs: (r) => [
    r.robbing &&
      "Beim Umbauen kommt keine Karte auf die Hand. Geht es nicht auf, wird alles zurückgelegt.",
    "Aus einem Satz bekommt man den Joker für eine Karte gleichen Werts, deren Farbe dort noch fehlt. Strengere Tische geben ihn erst frei, wenn alle vier Farben liegen.",
  ],
  goingOut: (r, x) => [
    `Die Runde endet, sobald jemand keine Karte mehr hat. ${r.discard_to_finish ? "*Die letzte Karte muss abgelegt werden;* eine muss also immer übrig bleiben." : "*Die letzte Karte darf ausgelegt, angelegt oder abgelegt werden.*"}`,
    `Ein *Hand-Rommé* gelingt, wenn jemand noch nichts ausgelegt hat und alle Karten in einem einzigen Zug loswird. Der Mindestwert der Erstauslage gilt dafür nicht. ${r.scoring === "club" ? `Es bringt *${counted(r.club_hand_romme, "Punkt", "Punkte")}*.` : x.doubling.includes("hand_romme_doubles") ? "Die Augen aller anderen zählen dann *doppelt*." : "An diesem Tisch wird es abgerechnet wie jede andere Runde."}`,
  ],
  goingOutOurs: (r) => [
    (r.first_meld_runs_only || r.first_meld_jokers !== "count") &&
      "Auch die übrigen Regeln der Erstauslage gelten beim Hand-Rommé nicht.",
  ],
  playVariants: (r) => [
    !r.knocking && `*Klopfen:* ${KNOCKING.de}`,
    !r.robbing && `*Räuberrommé:* ${ROBBING.de}`,
  ],
});
