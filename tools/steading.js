#!/usr/bin/env node
// The installed command. `tools/build.js` makes the bundle that it runs.
await import(new URL("../dist/node/steading.js", import.meta.url).href);
