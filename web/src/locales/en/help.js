export const helpWords = {
  topics: {
    play: {
      title: "Writing down a deal",
      lines: [
        "Tap who went out. Type what each of the others still holds, with “Next” between them, and tap “Save”.",
        "The app can add the cards up for you: choose “Tap cards” or “Camera”.",
      ],
    },
    correct: {
      title: "Correcting a mistake",
      lines: [
        "“Undo” takes back the last step. To change an earlier deal, tap it on the sheet.",
        "Nothing is lost if you close the app or the battery runs out.",
      ],
    },
    rules: {
      title: "Playing by your own rules",
      lines: [
        "Before a match, tap “Change” beside the rules. During one, tap “Menu”, then “House rules”. The app works out every deal again.",
      ],
    },
    read: {
      title: "Larger text",
      lines: [
        "Tap the totals to show them across the table. The text size is under “Menu”, “Settings and backup”.",
      ],
    },
    send: {
      title: "Sending the result",
      lines: [
        "After the match, tap “Send”, then “Send picture and link”, and choose your chat. Whoever opens the link has the result too, and can keep score next time.",
      ],
    },
    again: {
      title: "Next time",
      lines: [
        "Tick who is there, and tap “Start today’s match”. Earlier matches and the season table are under “Menu”, “History”.",
      ],
    },
    backup: {
      title: "Keeping your matches safe",
      lines: [
        "They are on this phone only. Now and then, tap “Back up now” under “Menu”, “Settings and backup”, and keep that file somewhere else.",
        "On a new phone, tap “Open a link or file” and choose it.",
      ],
    },
    tally: {
      title: "Keeping a running tally",
      lines: [
        "For two, enter the names and tap “Or keep a running tally”. For more, choose “Open end” in the house rules, and tap “Keep as a running tally” on the sheet.",
      ],
    },
    club: {
      title: "Several tables",
      lines: [
        "Tap “Menu”, then “Tournament”. If it is not there yet, you will find it under “New match”.",
      ],
    },
  },
  aboutInstall: "Rommé as an app on your phone",
  aboutGuide: "The game in one minute",
};
