// Messages.

import type { ComponentChildren, VNode } from "preact";

interface StatusProps {
  tone?: "plain" | "good" | "bad" | "hint";
  title: string;
  children?: ComponentChildren;
  /** A button that goes with the message. */
  action?: VNode;
}

export function Status({ tone = "plain", title, children, action }: StatusProps): VNode {
  return (
    <div class={`status ${tone}`}>
      <div>
        <strong>{title}</strong>
        {children}
      </div>
      {action}
    </div>
  );
}

/** A place for messages, which a screen reader reads out as they change. */
export function Notices({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="notices" role="status">
      {children}
    </div>
  );
}
