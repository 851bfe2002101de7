// Messages.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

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

/**
 * A place for messages, which a screen reader reads out as they change. While it `isFollowed`, the
 * page scrolls to keep it in view.
 */
export function Notices(props: { isFollowed?: boolean; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const notices = element.current;
    if (!notices || !props.isFollowed) return;
    const observer = new ResizeObserver(() => notices.scrollIntoView({ block: "nearest" }));
    observer.observe(notices);
    return () => observer.disconnect();
  }, [props.isFollowed]);
  return (
    <div ref={element} class="notices" role="status">
      {props.children}
    </div>
  );
}
