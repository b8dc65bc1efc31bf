// Line icons on a grid of 24.

import { svg } from "./dom.js";

const PATHS = {
  home: "M3 11.5L12 4l9 7.5M5.5 9.5V20h5v-6h3v6h5V9.5",
  cards: "M9 3h10a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM4 7v13a1 1 0 0 0 1 1h11",
  board: "M4 5h12a3.5 3.5 0 0 1 0 7H8a3.5 3.5 0 0 0 0 7h12M17 16l3 3-3 3",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M4 12.5l5 5L20 6.5",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  sparkle: "M10 6l2 5.5 5.5 2-5.5 2-2 5.5-2-5.5-5.5-2 5.5-2zM19 3v5M16.5 5.5h5",
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  warning: "M12 4l9.5 16h-19zM12 10v4M12 17v.1",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 8v.1",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2",
  arrange: "M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7",
  shelf: "M4 4h4v16H4zM8 7h4v13H8zM13.5 7l3.8-1 3.5 13-3.8 1z",
  match: "M4 20L14.5 9.5M14.2 9.8c-1.6-1.6-1-3.7.6-5.2s4-1.9 5.3-.7.8 3.7-.7 5.3-3.6 2.2-5.2.6z",
  turn: "M12 8v8M20 4v5h-5M19.5 9a8 8 0 1 0 .5 4",
  flip: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  bulb: "M9 17v-1.5a6.5 6.5 0 1 1 6 0V17zM10 21h4",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  keys: "M3 6h18v12H3zM7 10v.1M12 10v.1M17 10v.1M8 14h8",
};

export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}
