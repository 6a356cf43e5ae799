// Asks as an editor does. The server is at the other end of this process's standard streams.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { JSONRPCClient } from "json-rpc-2.0";
import { ConfigureResult, DiscoverResult, MutationTestResult } from "mutation-server-protocol";

const PRICING = "app/src/main/java/p/Pricing.java";
const STOCK = "app/src/main/java/p/Stock.java";

const client = new JSONRPCClient((request) => {
  const body = JSON.stringify(request);
  process.stdout.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
});
let progress = [];
let unread = Buffer.alloc(0);
process.stdin.on("data", (chunk) => {
  unread = Buffer.concat([unread, chunk]);
  for (;;) {
    const header = /^Content-Length: (\d+)\r\n\r\n/.exec(unread.toString("latin1"));
    const end = header && header[0].length + Number(header[1]);
    if (!header || unread.length < end) return;
    const message = JSON.parse(unread.subarray(header[0].length, end));
    unread = unread.subarray(end);
    if (message.method === "reportMutationTestProgress") {
      progress.push(...mutantsOf(fit(MutationTestResult, message.params)));
    } else {
      client.receive(message);
    }
  }
});

// A schema drops the fields that it does not know, so this also refuses a misspelt one.
function fit(schema, value) {
  assert.deepEqual(schema.parse(value), value);
  return value;
}
const mutantsOf = (result) => Object.values(result.files).flatMap((file) => file.mutants);
const names = (mutants) =>
  mutants.map((each) => JSON.stringify([each.mutatorName, each.location, each.replacement])).sort();
const verdicts = (mutants) => mutants.map((each) => `${each.id} ${each.status}`).sort();
const discover = async (params) => fit(DiscoverResult, await client.request("discover", params));

async function test(params) {
  progress = [];
  const mutants = mutantsOf(fit(MutationTestResult, await client.request("mutationTest", params)));
  assert.deepEqual(verdicts(progress), verdicts(mutants));
  return mutants;
}

assert.equal(fit(ConfigureResult, await client.request("configure", { configFilePath: "" })).version, "0.4.0");

const all = await discover({});
assert.deepEqual(Object.keys(all.files), [PRICING, STOCK]);
assert.equal(new Set(names(all.files[STOCK].mutants)).size, all.files[STOCK].mutants.length);
assert.deepEqual(await discover({ files: [{ path: "app/src/" }] }), all);
assert.deepEqual((await discover({ files: [{ path: resolve(STOCK) }] })).files, { [STOCK]: all.files[STOCK] });

const inPricing = await test({ files: [{ path: PRICING }] });
assert.deepEqual(names(inPricing), names(all.files[PRICING].mutants));
assert.deepEqual(inPricing.find((each) => each.status === "Killed").killedBy, ["p.PricingTest#discounts"]);
const [missed, ...others] = inPricing.filter((each) => each.status === "Survived");
assert.deepEqual(others, []);
const { start, end } = missed.location;
const line = readFileSync(PRICING, "utf8").split("\n")[start.line - 1];
assert.match(
  line.slice(0, start.column - 1) + missed.replacement + line.slice(end.column - 1),
  /\*\/ return total > 100 \? 10 : 0;$/,
);

const inRange = await test({ files: [{ path: PRICING, range: missed.location }] });
assert.ok(inRange.some((each) => each.id === missed.id) && inRange.length < inPricing.length);

const uncovered = all.files[STOCK].mutants[0];
assert.deepEqual(
  verdicts(await test({ files: [], mutants: { [PRICING]: { mutants: [missed] }, [STOCK]: { mutants: [uncovered] } } })),
  [`${missed.id} Survived`, `${uncovered.id} NoCoverage`].sort(),
);

console.error("All answers fit.");
process.exit(0);
