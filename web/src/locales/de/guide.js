import { by, doubles, figure, handRommePays, joined, otherDoublings, SEATS } from "../phrases.js";
import { counted, listed } from "./grammar.js";
import { ruleWords } from "./house-rules.js";

/** @import * as en from "../en/guide.js" */
/** @import { Passage } from "../phrases.js" */
/** @import { Examples, Rules } from "#bridge" */

/** @param {Examples} x */
const bestText = (x) =>
  x.highestWins ? "die meisten Punkte" : `die wenigsten ${x.isFree ? "Punkte" : "Minuspunkte"}`;

/** @type {Record<keyof typeof en.guideWords, Passage>} */
export const guideWords = {
  endingInShort: (r, x) => [
    joined(
      by(r.game_end, {
        limit: `*Es gewinnt,* wer ${bestText(x)} hat, sobald jemand ${r.limit} erreicht.`,
        deals: `*Es gewinnt,* wer nach ${counted(r.deals, "Runde", "Runden")} ${bestText(x)} hat.`,
        open: `*Es gewinnt,* wer ${bestText(x)} hat, wenn der Tisch aufhört.`,
        knockout: `Wer ${r.limit} erreicht, scheidet aus. *Es gewinnt, wer übrig bleibt.*`,
      }),
      r.scoring === "club" && "Bei Gleichstand liegt vorn, wer insgesamt weniger Augen hatte.",
    ),
  ],
  ending: (r, x) => [
    joined(
      by(r.game_end, {
        limit: `Die Partie endet, sobald jemand *${r.limit} ${x.highestWins || x.isFree ? "Punkte" : "Minuspunkte"}* erreicht; genau ${r.limit} genügen.${r.scoring === "plus_minus" ? " Ein Stand im Minus beendet sie nie." : ""}`,
        deals: `Die Partie endet nach *${counted(r.deals, "Runde", "Runden")}*.`,
        open: "Die Partie hat ein *offenes Ende*: Sie läuft, bis der Tisch sie beendet.",
        knockout: `Wer *${r.limit} Minuspunkte* erreicht, scheidet aus und bekommt keine Karten mehr; genau ${r.limit} genügen.`,
      }),
      `*Es gewinnt, wer ${r.game_end === "knockout" ? "übrig bleibt" : `${bestText(x)} hat`}.*`,
    ),
  ],
  endingOurs: (r) => [
    r.game_end === "knockout"
      ? "Wer noch dabei ist, steht vorn, nach Punkten. Bei den anderen zählt, wer länger dabei war, dann der niedrigere Stand; so gewinnt auch jemand, wenn die Letzten zugleich ausscheiden. Ist alles gleich, teilt man sich den Platz."
      : r.scoring === "club"
        ? "Bei Gleichstand liegt vorn, wer über alle Runden weniger Augen auf der Hand hatte. Ist auch das gleich, teilt man sich den Platz."
        : "Bei Gleichstand teilt man sich den Platz, auch den Sieg.",
    r.game_end !== "open" &&
      `Man darf früher aufhören oder ${r.game_end === "knockout" ? "die Grenze erhöhen" : "weiterspielen"}. ${r.game_end === "knockout" ? "Scheidet jemand durch eine Korrektur früher aus, zählen die späteren Zahlen dieser Person nicht." : "Jede eingetragene Runde zählt."}`,
    `Wer später einsteigt, dem schlägt die App den schlechtesten Stand im Spiel als Startwert vor. Wer früher aussteigt, kommt nicht in die Wertung${r.game_end === "knockout" ? ", außer nach dem Ausscheiden" : ""}.`,
  ],
  tips: (r, x) => [
    "Karten behalten, die nach beiden Seiten offen sind: Zu 7 und 8 einer Farbe passt die 6 ebenso wie die 9.",
    "Darauf achten, was der linke Nachbar aufnimmt, und ihm nichts Passendes hinlegen.",
    `Hat jemand nur noch wenige Karten, zuerst ${r.ace < x.costs.K ? "Zehnen" : "Asse"} und Bilder ablegen.`,
    !x.isFree &&
      r.joker > x.costs.K &&
      `Joker nicht horten: Jeder, der auf der Hand bleibt, zählt ${r.joker} Augen.`,
    handRommePays(x) &&
      "Auf ein Hand-Rommé zu warten, kann sich lohnen. Ist aber jemand schneller, bleibt man auf allen Karten sitzen.",
  ],
  variants: () => [
    "*Erstauslage:* 40 Augen in vielen Regelheften, 30 oder 31 in vielen Familien. Manche verbieten dabei Joker oder verlangen Folgen.",
    "*Joker:* zwei, vier oder sechs im Spiel, mit mehr oder weniger Minuspunkten. Strenge Tische begrenzen ihre Zahl in Sätzen und Folgen.",
    "*Asse:* Bei manchen zählt ein Ass auf der Hand 10, 15 oder 25, bei anderen dürfen Folgen um die Ecke gehen.",
    "*Wertung:* Minuspunkte, Pluspunkte fürs Ausmachen oder Wertungspunkte. Manche verdoppeln ein Blatt ohne Auslage oder spielen um kleine Einsätze.",
    "*Dauer:* bis zu einer Punktgrenze, über eine feste Zahl von Runden, mit offenem Ende oder mit Ausscheiden. Im Verein setzt der Geber oft aus.",
  ],
  afterVariants: () => [
    "All das lässt sich unter „Hausregeln“ einstellen; diese Spielregeln passen sich dann an.",
  ],
  names: () => [
    "Das Spiel wird auch *Rommee* geschrieben und heißt ebenso *Deutsches Rommé* oder *Jokerrommé*, auf Englisch *German Rummy*.",
  ],
};

/** @type {typeof en.headings} */
export const headings = {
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
  stakes: "Einsatz",
  note: "Was sonst noch gilt",
  tips: "Tipps",
  variants: "Verbreitete Varianten",
  names: "Andere Namen",
  ours: "So hält es diese App",
  oursAbout: "Die Regelhefte sagen dazu nichts oder widersprechen sich.",
  example: "Ein Beispiel",
  becomes: "wird zu",
  aHand: "Die Karten auf der Hand heißen Blatt.",
  withJoker: "Folge mit Joker",
  lastMeld: "Auslegen …",
  lastCard: "… und ablegen",
  card: "Karte auf der Hand",
  cost: "Augen",
  numberCards: (last) => `2 bis ${last}`,
  theirNumber: "Zahlenwert",
  courtCards: "Bube, Dame, König",
  tenAndCourts: "10, Bube, Dame, König",
  ace: "Ass",
  lowAce: "Ass mit passender 2 und 3",
  enough: (sum) => `${sum}: Das reicht`,
  short: (sum, missing) => `${sum}: ${missing} zu wenig`,
  players: { out: "Marta", plain: "Jonas", joker: "Lene", unmelded: "Otto" },
  wentOut: "hat ausgemacht",
  neverMelded: "hat nicht ausgelegt",
  inHand: "Auf der Hand:",
  flat: "Pauschal:",
  records: "bekommt",
};

// Each is told as the table's rule while it is on, and as a variant otherwise.
const KNOCKING =
  "Wer die eben abgelegte Karte möchte, aber nicht dran ist, klopft auf den Tisch. Will der Nächste sie nicht, nimmt man sie und dazu eine Strafkarte vom Talon.";

const ROBBING =
  "Nach der eigenen Erstauslage darf man Sätze und Folgen auf dem Tisch zerlegen und mit Handkarten neu zusammensetzen. Am Ende des Zugs müssen alle gültig sein.";

/** @type {Record<keyof typeof en.playWords, Passage>} */
export const playWords = {
  aimInShort: (r, x) => [
    joined(
      `*Das Ziel:* Jeder bekommt ${x.dealt} Karten und will sie als Erster loswerden.`,
      by(r.opening, {
        dealer: `Der Geber nimmt ${x.fullHand} und legt als Erster ab.`,
        left: `Wer links vom Geber sitzt, bekommt ${x.fullHand} und legt als Erster ab.`,
        upcard: "Eine Karte wird aufgedeckt; wer links vom Geber sitzt, beginnt.",
      }),
      r.dealer_sits_out &&
        `Ab ${x.seatsForSittingOut} Personen setzt der Geber aus${r.opening === "dealer" ? `, und sein linker Nachbar bekommt die ${x.fullHand} Karten` : ""}.`,
      r.deal_passes === "to_winner" && "Wer ausgemacht hat, gibt als Nächstes.",
    ),
  ],
  turnInShort: (r) => [
    joined(
      "*Wer dran ist,* zieht eine Karte von einem der beiden Stapel, darf Karten auslegen und legt zum Schluss eine auf den Ablagestapel.",
      !r.meld_in_first_round && "Ausgelegt wird erst, wenn alle einmal dran waren.",
      r.knocking && "Wer klopft, bekommt die abgelegte Karte außer der Reihe, mit Strafkarte.",
    ),
  ],
  meldsInShort: () => [
    "*Auslegen* heißt, mindestens drei Karten offen auf den Tisch zu legen. Ein Satz hat gleiche Werte in verschiedenen Farben (Kreuz, Pik, Herz, Karo), eine Folge ist eine Reihe in einer Farbe. Ein Joker ersetzt jede Karte.",
  ],
  firstMeldInShort: (r, x) => [
    `*Jede Karte zählt Augen:* ihre Zahl; Bube, Dame und König ${x.courtValue}, das Ass 11 (vor der 2 nur 1). Das erste Auslegen, die *Erstauslage*, ${r.first_meld ? `braucht mindestens ${counted(r.first_meld, "Auge", "Augen")}` : "hat keinen Mindestwert"}${r.first_meld_runs_only ? " und darf nur aus Folgen bestehen" : ""}${by(r.first_meld_jokers, { zero: "; Joker zählen dabei nichts", forbidden: "; Joker sind dabei nicht erlaubt", count: "" })}.`,
  ],
  layingOffInShort: (r) => [
    `*Anlegen* darf man danach überall: Man ergänzt, was auf dem Tisch liegt, oder tauscht einen Joker gegen seine Karte.${r.robbing ? " Auch Umbauen ist erlaubt (Räuberrommé)." : ""}`,
  ],
  goingOutInShort: (r) => [
    `*Ausmachen* heißt, die letzte Karte ${r.discard_to_finish ? "abzulegen" : "loszuwerden"}. Damit endet die Runde, und es wird neu gegeben.`,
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
  knocking: (r) => [r.knocking && `An diesem Tisch gilt *Klopfen*. ${KNOCKING}`],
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
  robbing: (r) => [r.robbing && `An diesem Tisch gilt *Räuberrommé*. ${ROBBING}`],
  swappingOurs: (r) => [
    r.robbing &&
      "Beim Umbauen kommt keine Karte auf die Hand. Geht es nicht auf, wird alles zurückgelegt.",
    "Aus einem Satz bekommt man den Joker für eine Karte gleichen Werts, deren Farbe dort noch fehlt. Strengere Tische geben ihn erst frei, wenn alle vier Farben liegen.",
  ],
  goingOut: (r, x) => [
    `Die Runde endet, sobald jemand keine Karte mehr hat. ${r.discard_to_finish ? "*Die letzte Karte muss abgelegt werden;* eine muss also immer übrig bleiben." : "*Die letzte Karte darf ausgelegt, angelegt oder abgelegt werden.*"}`,
    `Ein *Hand-Rommé* gelingt, wenn jemand noch nichts ausgelegt hat und alle Karten in einem einzigen Zug loswird. Der Mindestwert der Erstauslage gilt dafür nicht. ${x.isFree ? "" : r.scoring === "club" ? `Es bringt *${counted(r.club_hand_romme, "Punkt", "Punkte")}*.` : x.doubling.includes("hand_romme_doubles") ? "Die Augen aller anderen zählen dann *doppelt*." : "An diesem Tisch wird es abgerechnet wie jede andere Runde."}`,
  ],
  goingOutOurs: (r) => [
    (r.first_meld_runs_only || r.first_meld_jokers !== "count") &&
      "Auch die übrigen Regeln der Erstauslage gelten beim Hand-Rommé nicht.",
  ],
  playVariants: (r) => [
    !r.knocking && `*Klopfen:* ${KNOCKING}`,
    !r.robbing && `*Räuberrommé:* ${ROBBING}`,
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
  "*Freie Wertung:* Nach jeder Runde zählt der Tisch auf seine Art, und die Punkte werden für alle so angeschrieben, wie sie sind.";

const points = (/** @type {number} */ count) => counted(count, "Punkt", "Punkte");

/** @param {Examples} x */
const stepsText = ({ steps }) =>
  listed(
    steps.map((step) => `*${points(step.points)}* bis\u00a0${counted(step.most, "Auge", "Augen")}`),
  );

/** @param {Rules} r @param {Examples} x */
const neverMeldedText = ({ never_melded_flat: flat, scoring }, x) =>
  flat
    ? `Ein Blatt ohne Auslage zählt ${scoring === "club" ? "bei Gleichstand " : ""}*pauschal ${flat}*${doubles(x, "never_melded") ? ", und das doppelt" : ""}.`
    : doubles(x, "never_melded") && "Ein Blatt ohne Auslage zählt *doppelt*.";

/** @type {Record<keyof typeof en.scoringWords, Passage>} */
export const scoringWords = {
  scoringInShort: (r, x) => [
    joined(
      by(r.scoring, {
        lowest: FREE,
        highest: FREE,
        penalty: `*Macht jemand aus,* zählen die anderen die Augen auf ihrer Hand als Minuspunkte.${r.out_score ? ` Ausmachen zählt ${figure(r.out_score)}.` : ""}`,
        plus_minus:
          "*Wer ausmacht,* bekommt die Augen gutgeschrieben, die die anderen noch halten; ihnen werden sie abgezogen.",
        plus: "*Wer ausmacht,* bekommt die Augen gutgeschrieben, die die anderen noch halten; sie gehen leer aus.",
        club: `*Wer ausmacht,* bekommt ${points(r.club_out)}; gelingt es in einem Zug (Hand-Rommé), gibt es ${r.club_hand_romme}. Die anderen zählen ihre Handkarten und bekommen ${stepsText(x)}. Wer mehr hat oder nichts ausgelegt hat, bekommt keine Punkte.`,
      }),
      doubles(x, "hand_romme") &&
        "Ausmachen in einem einzigen Zug (Hand-Rommé) verdoppelt die Augen.",
      neverMeldedText(r, x),
      ...otherDoublings(x, ruleWords),
    ),
  ],
  scoring: (r, x) => [
    joined(
      "Am Ende einer Runde zählen alle die Augen, die sie noch auf der Hand haben. Was auf dem Tisch liegt, zählt nicht.",
      r.scoring === "club" && "An diesem Tisch geht es um *Wertungspunkte*.",
    ),
    by(r.scoring, {
      lowest: FREE,
      highest: FREE,
      penalty: `Die Augen werden als *Minuspunkte* angeschrieben. Wer ausgemacht hat, bekommt an diesem Tisch *${figure(r.out_score)}*.`,
      plus_minus:
        "Jedem werden die eigenen Augen *abgezogen*. Wer ausgemacht hat, bekommt sie alle zusammen *gutgeschrieben*.",
      plus: "*Nur wer ausgemacht hat, punktet*, und zwar mit den Augen aller anderen. Für die anderen wird 0 angeschrieben.",
      club: `Wer ausgemacht hat, bekommt *${points(r.club_out)}*, für ein Hand-Rommé *${r.club_hand_romme}*. Die anderen bekommen ${stepsText(x)}. Mit mehr Augen oder ohne Auslage gibt es nichts.`,
    }),
    doubles(x, "hand_romme") && "Nach einem Hand-Rommé zählen die Augen *doppelt*.",
    neverMeldedText(r, x),
    ...otherDoublings(x, ruleWords),
    x.doubling.length > 1 && "Treffen zwei Verdopplungen zusammen, zählen die Augen vierfach.",
  ],
  afterCosts: (_, x) => [
    x.costsDiffer &&
      "Das gilt nur auf der Hand. Beim Auslegen behalten die Karten ihren üblichen Wert.",
  ],
  afterExample: (_, x) => [
    withHandRomme(x) && `Bei einem Hand-Rommé stünde auf dem Zettel: ${withHandRomme(x)}.`,
  ],
  scoringOurs: (r, x) => [
    r.scoring === "penalty" &&
      r.out_score !== 0 &&
      x.doubling.length > 0 &&
      `Die ${figure(r.out_score)} fürs Ausmachen werden nie verdoppelt.`,
    x.highestWins &&
      `Macht niemand aus, ${r.scoring === "plus" ? "punktet auch niemand" : "zählt für alle das eigene Blatt"}.`,
    x.offersAverage &&
      "Wer eine Runde verpasst, kann deren Durchschnitt angeschrieben bekommen, damit die Pause kein Vorteil ist.",
  ],
  stakesInShort: (r, x, money) => [
    r.stake > 0 &&
      `Am Ende zahlt jeder *${money(r.stake)}* je ${x.paysInFull ? "Minuspunkt in die Kasse, auch der Sieger" : `Punkt Rückstand ${by(r.stake_to, { winner: "an den Sieger", kitty: "in die Kasse" })}`}.`,
  ],
  stakesExample: (_, x) => [
    `Wäre die Partie nach der Beispielrunde zu Ende${x.payments.length > 0 ? ":" : ", müsste niemand zahlen."}`,
  ],
  stakesOurs: (r, x) =>
    r.stake === 0
      ? []
      : [
          r.stake_to === "winner" &&
            "Mehrere Sieger teilen sich das Geld. Ein übriger Cent geht an den, der weiter vorn sitzt.",
          x.paysInFull
            ? "Wer unter 0 steht, zahlt nichts."
            : "Es zahlt nur, wer einen schlechteren Stand hat als der Sieger.",
          `Wer früher aussteigt, zahlt nichts${r.game_end === "knockout" ? ", außer nach dem Ausscheiden" : ""}. Die App rechnet nur; sie bewegt kein Geld.`,
        ],
};
