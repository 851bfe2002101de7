// The kinds of puzzle, in a player's words.

interface Kind {
  name: string;
  goal: string;
  pointer: string;
  keys: string;
  isALine: boolean;
}

const NUMBERS = {
  pointer:
    "Choose a number to count on from it. Then tap the squares, or drag on from the chosen one.",
  keys: "Arrows move, digits write, Enter taps, + and − change the next number, and Backspace erases.",
  isALine: false,
};

const LINE = {
  pointer:
    "Drag from an end of the line, or tap one square after another. Go over the line to take it away.",
  keys: "Arrows move, Shift and an arrow draws, and Backspace erases.",
  isALine: true,
};

export const KINDS: Record<string, Kind> = {
  hidato: {
    name: "Hidato",
    goal: "Fill the board so that each number touches the next, by a side or a corner.",
    ...NUMBERS,
  },
  numbrix: {
    name: "Numbrix",
    goal: "Fill the board so that each number shares a side with the next.",
    ...NUMBERS,
  },
  zip: {
    name: "Zip",
    goal: "Draw one line through every square, from 1 to the last number, in order.",
    ...LINE,
  },
  maze: {
    name: "Maze",
    goal: "Draw one line through every square, from 1 to 2, and cross no wall.",
    ...LINE,
  },
  fill: {
    name: "Fill",
    goal: "From 1, count through every open square, so that each shares a side with the next.",
    ...NUMBERS,
  },
};
