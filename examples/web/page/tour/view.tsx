// The Tour view: find a tour, or check one.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Segments } from "../controls/choices";

import { Checker } from "./checker";
import { Finder } from "./finder";

const TASKS = { find: "Find a tour", check: "Check a tour" };

export function TourView({ isShown }: { isShown: boolean }): VNode {
  const [task, setTask] = useState("find");

  return (
    <>
      <Segments label="Task" options={TASKS} value={task} onChange={setTask} />
      <div class="columns" hidden={task !== "find"}>
        <Finder isShown={isShown} />
      </div>
      <div class="columns panel-first" hidden={task !== "check"}>
        <Checker />
      </div>
    </>
  );
}
