// Tells the player how the game stands.

import type { Advice } from "gridtour";
import type { VNode } from "preact";
import { Status } from "../controls/status";
import { counted, sentence } from "../words";
import type { Game } from "./game";
import { KINDS } from "./kinds";

interface Props {
  game: Game;
  advice: Advice | null;
  onFollow(): void;
}

export function Standing({ game, advice, onFollow }: Props): VNode {
  const { solved, conflicts } = game.position;
  if (advice) {
    const follow = (
      <button type="button" onClick={onFollow}>
        Do it
      </button>
    );
    return (
      <Status tone="hint" title="Hint" action={follow}>
        {sentence(advice.message)}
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
