// Tells the player how the game stands.

import type { Advice, Position } from "gridtour";
import type { VNode } from "preact";
import { Status } from "../controls/status";
import { counted, sentence } from "../words";
import type { Game } from "./game";
import { KINDS } from "./kinds";
import { squaresOf } from "./marks";
import type { Help } from "./use-help";

interface Props {
  game: Game;
  /** The game's position as it is drawn. */
  position: Position;
  help: Help;
}

export function Standing({ game, position: { solved, conflicts }, help }: Props): VNode {
  if (help.advice) return <Hint advice={help.advice} help={help} />;
  if (help.mistakes?.[0]) {
    return (
      <Status tone="bad" title={counted(help.mistakes.length, "mistake")}>
        What is marked in red is not in the solution.
      </Status>
    );
  }
  if (help.mistakes) {
    return (
      <Status tone="good" title="No mistakes">
        All that you have so far is in the solution.
      </Status>
    );
  }
  if (conflicts[0]) {
    return (
      <Status tone="bad" title={counted(conflicts.length, "conflict")}>
        {sentence(conflicts[0].message)}
      </Status>
    );
  }
  return solved ? (
    <Status tone="good" title="Solved">
      That is the only solution. Make another puzzle, or send this one to a friend.
    </Status>
  ) : (
    <Status title="The goal">{KINDS[game.puzzle.kind]?.goal}</Status>
  );
}

/** One step at a time. */
function Hint({ advice, help }: { advice: Advice; help: Help }): VNode {
  const [step, count] = [advice.steps[help.step], advice.steps.length];
  const [trusted] = step?.rule === "earlier" ? step.claims.flatMap(squaresOf) : [];
  const turner = (by: number, name: string, sign: string): VNode | false =>
    count > 1 && (
      <button
        type="button"
        aria-label={name}
        disabled={!advice.steps[help.step + by]}
        onClick={() => help.turn(by)}
      >
        {sign}
      </button>
    );
  const buttons = (
    <span class="steps">
      {turner(-1, "Previous step", "‹")}
      {turner(1, "Next step", "›")}
      <button type="button" onClick={help.follow}>
        Do it
      </button>
    </span>
  );
  const isAMistake = advice.is === "mistake";
  const title = count > 1 ? `Hint ${help.step + 1} of ${count}` : "Hint";
  return (
    <Status
      tone={isAMistake ? "bad" : "hint"}
      title={isAMistake ? "A mistake" : title}
      action={buttons}
    >
      <p>
        {sentence(step?.sentence ?? advice.message)}{" "}
        {trusted && (
          <button type="button" onClick={() => help.ask(trusted)}>
            Why?
          </button>
        )}
      </p>
    </Status>
  );
}

export function SaveTrouble({ game: { damage, isSaved, moves } }: { game: Game }): VNode | null {
  if (!isSaved) {
    return (
      <Status tone="bad" title="This game is not being saved">
        The browser's storage is full or turned off, so a reload would lose your moves.
      </Status>
    );
  }
  if (!damage) return null;
  return (
    <Status tone="bad" title="The saved game is damaged">
      Line {damage.line} cannot be read. Restored: {counted(moves.length, "move")}.
      <details>
        <summary>What was saved</summary>
        <pre>{damage.text}</pre>
      </details>
    </Status>
  );
}
