studio:
  tab: {cards: Cards, board: Board, print: Print, play: Play, solve: Solve}
  language: Language of this page
  close: Close
  cancel: Cancel
  ok: OK
  less: "{what}: less"
  more: "{what}: more"
  refused: That didn’t work
  failed: Something went wrong. The window in which you started the studio may say more.
  offline: The studio has stopped. Start it again, and this page will carry on.
