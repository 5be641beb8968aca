// Preloaded into OpenClaw: it may connect only to the ports in PCT_TEST_PORTS, and to sockets in its sandbox.
const { Socket } = require("node:net");

const allowed = new Set(process.env.PCT_TEST_PORTS.split(","));
const original = Socket.prototype.connect;

Socket.prototype.connect = function connect(...given) {
  const [first, second] = given.flat();
  const target = typeof first === "object" ? first : { port: first, host: typeof second === "string" ? second : "" };
  const local = /^(|localhost|127\.0\.0\.1|::1)$/.test(target.host ?? "") && allowed.has(String(target.port));
  if (local || String(target.path ?? first).startsWith(process.env.TMUX_TMPDIR)) return original.apply(this, given);
  queueMicrotask(() => this.destroy(new Error("This test allows no such connection.")));
  return this;
};
