// Where the server's page begins. The static site's begins in site/main.js.

import { startShell } from "./shell.js";

startShell();
