// One puzzle being played: its board, its buttons and its messages.

import type { Grade, Puzzle } from "gridtour";
import type { ComponentChildren, TargetedKeyboardEvent, VNode } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { Board } from "../board/board";
import { Share } from "../controls/share";
import { Notices } from "../controls/status";
import { Unfinished } from "../controls/unfinished";
import { addressOf, queryOf } from "./address";
import { Brush } from "./brush";
import { Game } from "./game";
import { KINDS } from "./kinds";
import { ofAdvice, ofMistakes } from "./marks";
import { Pen } from "./pen";
import { SaveTrouble, Standing } from "./report";
import { keyOf } from "./saves";
import { type Help, useHelp } from "./use-help";

interface Props {
  puzzle: Puzzle;
  grade: Grade;
  /** Whenever this changes, the game comes into view and takes the keys. */
  visit: number;
}

/** It keeps its first puzzle, so give it a new `key` for another. */
export function Table({ puzzle, grade, visit }: Props): VNode {
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);
  const [game] = useState(() => new Game(puzzle, redraw));
  const kind = KINDS[puzzle.kind];
  const [tool] = useState(() => (kind?.isALine ? new Brush(game) : new Pen(game)));
  const help = useHelp(tool);
  const position = (tool instanceof Pen && tool.unjudged) || game.position;

  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === keyOf(game.puzzle)) game.follow();
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [game]);

  const [root, board] = [useRef<HTMLDivElement>(null), useRef<SVGSVGElement>(null)];
  const comeIntoView = (): void => root.current?.scrollIntoView({ block: "nearest" });
  useLayoutEffect(() => {
    board.current?.focus({ preventScroll: true });
    board.current?.scrollIntoView({ block: "nearest" });
    comeIntoView();
  }, [visit]);
  useLayoutEffect(() => {
    if (help.state.is !== "idle") comeIntoView();
  }, [help.state.is, help.step]);
  // A button that goes away, or out of use, would take the keyboard's focus with it.
  const focused = document.activeElement;
  const hadFocus = root.current?.contains(focused);
  useLayoutEffect(() => {
    const isLost = !focused?.isConnected || focused.matches(":disabled");
    if (hadFocus && isLost) board.current?.focus({ preventScroll: true });
  });

  const { current } = tool;
  const [hasMoves, isOpen] = [game.moves.length > 0, !position.solved];
  const shown = help.advice
    ? ofAdvice(help.advice, help.step)
    : help.mistakes && ofMistakes(help.mistakes);
  const conflicts = position.conflicts.flatMap(({ squares }) => squares);
  const marks = shown?.marks ?? { current: isOpen ? [current] : [], fault: conflicts };
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from its children */}
      <div ref={root} class="game" onKeyDown={(event) => obey(event, game, help)}>
        <div class={isOpen ? "stage" : "stage solved"}>
          <div class="toolbar">
            <h2>
              {kind?.name} <span class="badge">{grade}</span>
            </h2>
            {tool instanceof Pen && <PenDial pen={tool} />}
          </div>
          <p class="on-paper">{kind?.goal}</p>
          <Board
            element={board}
            label="Puzzle"
            look={tool instanceof Pen ? "numbers" : "zip"}
            scene={position.scene}
            marks={{ given: position.givens, ...marks }}
            notes={shown?.notes}
            faults={shown?.faults}
            input={tool}
          />
          <div class="buttons">
            <Button isOn={hasMoves} onClick={() => game.undo()}>
              Undo
            </Button>
            <Button
              isOn={isOpen && current !== null}
              onClick={() => current && tool.erase(current)}
            >
              Erase
            </Button>
            <Button isOn={hasMoves} onClick={() => game.restart()}>
              Restart
            </Button>
            <Button isOn={isOpen} onClick={help.check}>
              Check
            </Button>
            <Button isOn={isOpen} onClick={() => help.ask()}>
              Hint
            </Button>
          </div>
        </div>
        <Notices>
          <SaveTrouble game={game} />
          <Unfinished
            state={help.state}
            doing="Thinking"
            failure="No answer"
            onCancel={help.cancel}
          />
          <Standing game={game} position={position} help={help} />
        </Notices>
      </div>
      <div class="panel">
        <p class="help">{kind?.pointer}</p>
        <p class="help keys">
          {kind?.keys} H gives a hint, steps through it and then follows it. Shift+H steps back, and
          Escape closes it. C checks, and Ctrl+Z undoes.
        </p>
        <div class="buttons">
          <Share address={addressOf(queryOf(puzzle))} />
          <button type="button" onClick={() => print()}>
            Print
          </button>
        </div>
      </div>
    </>
  );
}

/** The keys that every kind of puzzle has. A letter means the same with Caps Lock on. */
function obey(event: TargetedKeyboardEvent<HTMLElement>, game: Game, help: Help): void {
  const { advice, step } = help;
  const hasControl = event.ctrlKey || event.metaKey;
  const key = event.key.toLowerCase();
  if (event.altKey || (hasControl && (key !== "z" || event.shiftKey))) return;
  if (hasControl) game.undo();
  else if (game.position.solved) return;
  else if (key === "escape") help.close();
  else if (key === "c") help.check();
  else if (key !== "h") return;
  else if (!advice) help.ask();
  else if (event.shiftKey) help.turn(-1);
  else if (advice.steps[step + 1]) help.turn(1);
  else help.follow();
  event.preventDefault();
}

function Button(props: { isOn: boolean; onClick(): void; children: ComponentChildren }): VNode {
  return (
    <button type="button" disabled={!props.isOn} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

function PenDial({ pen }: { pen: Pen }): VNode {
  return (
    <fieldset class="dial" disabled={pen.number === undefined}>
      <span aria-hidden="true">Next</span>
      <div class="stepper">
        <button type="button" aria-label="Lower number" onClick={() => pen.turn(-1)}>
          −
        </button>
        <output aria-label="Next number">{pen.number ?? "–"}</output>
        <button type="button" aria-label="Higher number" onClick={() => pen.turn(1)}>
          +
        </button>
      </div>
    </fieldset>
  );
}
