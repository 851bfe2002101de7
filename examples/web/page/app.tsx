// The frame of the page, and the choice of a view by the address.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Status } from "./controls/status";
import { PlayView } from "./play/view";
import { TourView } from "./tour/view";
import { WatchView } from "./watch/view";
import { capitalised } from "./words";

const VIEWS = ["tour", "watch", "play"];

export function App(): VNode {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [, asked = "", query = ""] = /^#?([^?]*)\??(.*)$/.exec(hash) ?? [];
  const view = VIEWS.includes(asked) ? asked : "tour";

  // Once seen, a view stays in the page, so that it keeps what was typed in it.
  const seen = useRef(new Set<string>()).current.add(view);
  // Its tab leads back to the puzzle that was open, which may not be the one last played.
  const play = useRef("#play");
  if (view === "play") play.current = hash;
  // The tab of the view in sight leads nowhere, or the history would get that view twice.
  const stay = (event: Event): void => event.preventDefault();
  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" /> gridtour
        </h1>
        <p>Any piece, any board: a tour, or a proof that there is none.</p>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <a
              key={name}
              href={name === "play" ? play.current : `#${name}`}
              aria-current={name === view && "page"}
              onClick={name === (asked || view) ? stay : undefined}
            >
              {capitalised(name)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {asked !== "" && asked !== view && (
          <Status tone="bad" title="This address names no view">
            “{asked.slice(0, 40)}” is not tour, watch or play.
          </Status>
        )}
        <section aria-label="Tour" hidden={view !== "tour"}>
          {seen.has("tour") && <TourView isShown={view === "tour"} />}
        </section>
        <section aria-label="Watch" hidden={view !== "watch"}>
          {seen.has("watch") && <WatchView isShown={view === "watch"} />}
        </section>
        <section aria-label="Play" hidden={view !== "play"}>
          <PlayView query={view === "play" ? query : null} />
        </section>
      </main>
      <footer>
        Every answer comes from the gridtour crate, running in this tab as WebAssembly. A square is
        (row, column).
      </footer>
    </>
  );
}
