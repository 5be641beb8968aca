// Says something in web chat as an administrator, and prints what the chat shows once that holds a text.
// A hook's own reply arrives only as an event, and is not kept in the history.
import { setTimeout as pause } from "node:timers/promises";

const [openclaw, url, token, message, awaited] = process.argv.slice(2);
const { GatewayClient } = await import(`${openclaw}/dist/plugin-sdk/gateway-runtime.js`);
const sessionKey = "agent:main:web";

let client;
let events = "";
await new Promise((onHelloOk, onConnectError) => {
  client = new GatewayClient({
    url,
    token,
    clientName: "cli",
    mode: "cli",
    scopes: ["operator.admin"],
    onEvent: ({ event, payload }) => (events += event === "chat" ? JSON.stringify(payload) : ""),
    onHelloOk,
    onConnectError,
  });
  client.start();
});
await client.request("chat.send", { sessionKey, message, idempotencyKey: crypto.randomUUID() });
let shown = "";
for (let round = 0; round < 240 && !shown.includes(awaited); round++) {
  await pause(500);
  shown = events + JSON.stringify((await client.request("chat.history", { sessionKey })).messages);
}
console.log(shown);
process.exit(0);
