// The question that is being edited. The address shows it, the browser keeps it, and each edit can
// be undone.

import type { Question } from "gridtour";
import { useLayoutEffect, useState } from "preact/hooks";
import { plainQuestion } from "../question";
import { read, write } from "../storage";
import { messageOf } from "../words";
import { addressOf, queryOf, questionOf } from "./address";

const KEY = "gridtour board 1";
const MOST_UNDONE = 200;

/** The knight's tours of this board can be counted within the page's memory, and those of 8x8 cannot. */
const PLAIN = plainQuestion(8, 6);

export interface Editing {
  question: Question;
  /** Why the address could not be read. */
  trouble?: string;
  /** A change that `continues` the last one is undone with it. */
  edit(change: (question: Question) => Question, continues?: boolean): void;
  undo?(): void;
}

interface State {
  question: Question;
  earlier: Question[];
  /** Only the visitor's own work is kept, so a friend's board does not take its place unasked. */
  isEdited?: boolean;
  trouble?: string;
}

export function useQuestion(isShown: boolean): Editing {
  const [state, setState] = useState(() => opened({ question: kept(), earlier: [] }));
  const { question, earlier, isEdited, trouble } = state;
  useLayoutEffect(() => {
    const follow = (): void => setState(opened);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useLayoutEffect(() => {
    if (isEdited) write(KEY, queryOf(question));
  }, [question, isEdited]);
  useLayoutEffect(() => {
    const isOurs = /^(#?|#tour(\?.*)?)$/.test(location.hash);
    if (isShown && isOurs && state.question !== PLAIN && !state.trouble) show(state.question);
  }, [state, isShown]);

  const last = earlier.at(-1);
  return {
    question,
    trouble,
    edit: (change, continues) =>
      setState((now) => ({
        question: change(now.question),
        earlier: continues ? now.earlier : [...now.earlier.slice(-MOST_UNDONE), now.question],
        isEdited: true,
      })),
    undo:
      last &&
      (() => setState({ question: { ...last }, earlier: earlier.slice(0, -1), isEdited: true })),
  };
}

function kept(): Question {
  try {
    return questionOf(read(KEY) ?? "", PLAIN);
  } catch {
    return PLAIN;
  }
}

/** Takes up the question in the address, if it has one. Undo then goes back to the one before. */
function opened(state: State): State {
  const query = /^#tour\?(.+)$/.exec(location.hash)?.[1];
  const unchanged = { ...state, trouble: undefined };
  if (query === undefined || query === queryOf(state.question)) return unchanged;
  try {
    return { question: questionOf(query, PLAIN), earlier: [...state.earlier, state.question] };
  } catch (error) {
    return { ...state, trouble: messageOf(error) };
  }
}

function show(question: Question): void {
  try {
    history.replaceState(null, "", addressOf(question));
  } catch {
    // Safari allows only so many changes in a few seconds, which a long drag may pass.
  }
}
