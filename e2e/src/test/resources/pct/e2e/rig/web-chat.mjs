// Says something in web chat as an administrator, and prints the history once that holds a text.
import { setTimeout as pause } from "node:timers/promises";

const [openclaw, url, token, message, awaited] = process.argv.slice(2);
const { GatewayClient } = await import(`${openclaw}/dist/plugin-sdk/gateway-runtime.js`);
const sessionKey = "agent:main:web";

let client;
await new Promise((onHelloOk, onConnectError) => {
  client = new GatewayClient({
    url,
    token,
    clientName: "cli",
    mode: "cli",
    scopes: ["operator.admin"],
    onHelloOk,
    onConnectError,
  });
  client.start();
});
await client.request("chat.send", { sessionKey, message, idempotencyKey: crypto.randomUUID() });
let history = "";
for (let round = 0; round < 240 && !history.includes(awaited); round++) {
  await pause(500);
  history = JSON.stringify((await client.request("chat.history", { sessionKey })).messages);
}
console.log(history);
process.exit(0);
