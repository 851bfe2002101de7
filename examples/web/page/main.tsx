// Loads the module, and starts the page.

import { render } from "preact";
import { App } from "./app";
import { Status } from "./controls/status";
import { load } from "./engine/helper";
import { messageOf } from "./words";

const page = await load().then(
  () => <App />,
  (error: unknown) => (
    <Status tone="bad" title="gridtour could not be loaded">
      {messageOf(error)} Reload the page to try again.
    </Status>
  ),
);
document.body.replaceChildren();
render(page, document.body);
