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
    if (query === null || query === openQuery.current) return;
    const [puzzle, known] = [puzzleOf(query), openQuery.current ?? latest()];
    if (puzzle) {
      opener.start([puzzle], (grade) => {
        openQuery.current = query;
        setLatest(query);
        setOpened({ query, puzzle, grade });
      });
    } else if (query === "" && known) {
      location.replace(addressOf(known));
    } else if (query === "") {
      maker.start(firstOrder(), (made) => location.replace(addressOf(queryOf(made))));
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
            maker.start(order, (made) => location.assign(addressOf(queryOf(made))))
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
