// One puzzle being played: its board, its buttons and its messages.

import type { Grade, Puzzle } from "gridtour";
import type { ComponentChildren, TargetedKeyboardEvent, VNode } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { Board } from "../board/board";
import { Share } from "../controls/share";
import { Notices } from "../controls/status";
import { Unfinished } from "../controls/unfinished";
import { useJob } from "../engine/use-job";
import { addressOf, queryOf } from "./address";
import { Brush } from "./brush";
import { Game } from "./game";
import { KINDS } from "./kinds";
import { Pen } from "./pen";
import { SaveTrouble, Standing } from "./report";
import { keyOf } from "./saves";

/** It keeps its first puzzle, so give it a new `key` for another. */
export function Table({ puzzle, grade }: { puzzle: Puzzle; grade: Grade }): VNode {
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);
  const [game] = useState(() => new Game(puzzle, redraw));
  const [tool] = useState(() => (puzzle.kind === "zip" ? new Brush(game) : new Pen(game)));
  const [hint, hinting] = useJob("advise");
  const { moves, position } = game;

  useLayoutEffect(hinting.reset, [moves]);
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === keyOf(game.puzzle)) game.follow();
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [game]);

  const advice = hint.is === "done" ? hint.value : null;
  const stage = useRef<HTMLDivElement>(null);
  const askForHint = (): void => hinting.start([puzzle, game.moves]);
  const followHint = (): void => {
    if (advice) game.play(advice.play);
    // The hint's button goes with it, and would take the keyboard's focus away.
    stage.current?.querySelector("svg")?.focus({ preventScroll: true });
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const hasControl = event.ctrlKey || event.metaKey;
    if (event.key === "z" && hasControl) game.undo();
    else if (event.key === "h" && !hasControl) (advice ? followHint : askForHint)();
    else return;
    event.preventDefault();
  };

  const kind = KINDS[puzzle.kind];
  const { current } = tool;
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from its children */}
      <div ref={stage} class={position.solved ? "stage solved" : "stage"} onKeyDown={onKeyDown}>
        <div class="toolbar">
          <h2>
            {kind?.name} <span class="badge">{grade}</span>
          </h2>
          {tool instanceof Pen && <PenDial pen={tool} />}
        </div>
        <Board
          label="Puzzle"
          look={tool instanceof Pen ? "numbers" : "zip"}
          scene={position.scene}
          marks={{
            given: position.givens,
            current: position.solved ? [] : [current],
            fault: position.conflicts.flatMap(({ squares }) => squares),
            because: advice?.because ?? [],
            target: advice?.squares ?? [],
          }}
          input={tool}
        />
        <div class="buttons">
          <Button isOn={moves.length > 0} onClick={() => game.undo()}>
            Undo
          </Button>
          <Button isOn={current !== null} onClick={() => current && tool.erase(current)}>
            Erase
          </Button>
          <Button isOn={moves.length > 0} onClick={() => game.play("restart")}>
            Restart
          </Button>
          <Button isOn={!position.solved} onClick={askForHint}>
            Hint
          </Button>
        </div>
      </div>
      <div class="side">
        <Notices>
          <SaveTrouble game={game} />
          <Unfinished state={hint} doing="Thinking" failure="No hint" onCancel={hinting.cancel} />
          <Standing game={game} advice={advice} onFollow={followHint} />
        </Notices>
        <div class="panel">
          <p class="help">{kind?.pointer}</p>
          <p class="help keys">
            {kind?.keys} H gives a hint, H again follows it, and Ctrl+Z undoes.
          </p>
          <Share address={addressOf(queryOf(puzzle))} />
        </div>
      </div>
    </>
  );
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
