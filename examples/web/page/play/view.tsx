// The Play view. The address says which puzzle is open, so a new puzzle is a new address.

import type { Grade, Puzzle } from "gridtour";
import type { VNode } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { Notices, Status } from "../controls/status";
import { Unfinished } from "../controls/unfinished";
import { useJob } from "../engine/use-job";
import { addressOf, puzzleOf, queryOf } from "./address";
import { firstOrder, Maker } from "./maker";
import { latest, setLatest } from "./saves";
import { Table } from "./table";

interface Opened {
  query: string;
  puzzle: Puzzle;
  grade: Grade;
}

/** `query` is null while another view is shown. */
export function PlayView({ query }: { query: string | null }): VNode {
  const [opened, setOpened] = useState<Opened>();
  const [opening, opener] = useJob("grade");
  const [making, maker] = useJob("make");
  const [visit, revisit] = useReducer<number, void>((visits) => visits + 1, 0);
  const openQuery = useRef<string | null>(null);
  const previous = useRef(query);

  useLayoutEffect(() => {
    const cameFrom = previous.current;
    previous.current = query;
    opener.reset();
    // A puzzle that came late would pull the visitor away from wherever they have gone.
    maker.reset();
    if (query === null) return;
    if (query === openQuery.current) return revisit();
    const [puzzle, known] = [puzzleOf(query), latest() ?? openQuery.current];
    if (puzzle) {
      opener.start([puzzle], (grade) => {
        openQuery.current = query;
        // Someone else's puzzle takes the place of one's own only once it is played.
        if (latest() === null) setLatest(query);
        setOpened({ query, puzzle, grade });
      });
    } else if (query === "" && known) {
      // The history must not get the same entry twice.
      if (known === cameFrom) history.back();
      else location.replace(addressOf(known));
    } else if (query === "") {
      maker.start(firstOrder(), open);
    }
  }, [query, opener, maker]);

  // A bad address leaves the open game, and every saved one, as it was.
  const last = latest();
  const isTheLast = last !== null && addressOf(last) === location.href;
  const failure = isTheLast ? "The saved puzzle is damaged" : "This address holds no puzzle";
  return (
    <>
      <Notices>
        <Unfinished state={opening} doing="Opening" failure={failure} onCancel={opener.cancel} />
        {query && !puzzleOf(query) && (
          <Status tone="bad" title={failure}>
            It needs both “clues” and “kind”, and may have been cut short.
          </Status>
        )}
      </Notices>
      <div class="columns">
        {opened ? (
          <Table key={opened.query} puzzle={opened.puzzle} grade={opened.grade} visit={visit} />
        ) : (
          <div class="stage">
            <div class="empty">
              No puzzle is open.
              {last && !isTheLast && <a href="#play">Go back to your last game</a>}
            </div>
          </div>
        )}
        <Maker
          onOrder={(order) =>
            maker.start(order, (made) => (queryOf(made) === query ? revisit() : open(made)))
          }
        >
          <Notices>
            <Unfinished state={making} doing="Making" failure="No puzzle" onCancel={maker.cancel} />
          </Notices>
        </Maker>
      </div>
    </>
  );
}

/** Goes to a puzzle that the visitor has made. An address with none is left out of the history. */
function open(made: Puzzle): void {
  setLatest(queryOf(made));
  location[location.hash === "#play" ? "replace" : "assign"](addressOf(queryOf(made)));
}
