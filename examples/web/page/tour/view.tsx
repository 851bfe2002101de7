// The Tour view: find a tour, or check one.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Segments } from "../controls/choices";
import { plainQuestion } from "../question";
import { Checker } from "./checker";
import { Finder } from "./finder";

const TASKS = { find: "Find a tour", check: "Check a tour" };

export function TourView(): VNode {
  const [task, setTask] = useState("find");
  // The knight's tours of this board can be counted within the page's memory, and those of 8x8 cannot.
  const [question, setQuestion] = useState(plainQuestion(8, 6));
  return (
    <>
      <Segments label="Task" options={TASKS} value={task} onChange={setTask} />
      <div class="columns" hidden={task !== "find"}>
        <Finder question={question} onChange={setQuestion} />
      </div>
      <div class="columns panel-first" hidden={task !== "check"}>
        <Checker piece={question.piece} onPiece={(piece) => setQuestion({ ...question, piece })} />
      </div>
    </>
  );
}
