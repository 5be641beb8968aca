// One process for all the cases, because loading OpenClaw takes longer than they do.
import "./dispatch.cases.mjs";
import "./message.cases.mjs";
import "./reply.cases.mjs";
