// Write the TypeScript types from the schemas. With --check, fail if they are stale instead.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const folder = new URL("../docs/schemas/", import.meta.url);

// One file holds all three. The action schema comes last, since it is the strictest.
const $defs = {};
for (const name of ["view", "event", "action"]) {
  const schema = JSON.parse(readFileSync(new URL(`${name}.schema.json`, folder), "utf8"));
  const { $schema, $defs: parts, ...root } = schema;
  Object.assign($defs, parts, { [root.title]: root });
}

// The schemas leave room for a newer server's fields, but as types that would let any typo pass.
for (const definition of Object.values($defs)) {
  if (definition.additionalProperties === true) definition.additionalProperties = false;
}

const anyOf = ["Action", "Event", "View"].map((name) => ({ $ref: `#/$defs/${name}` }));
const types = await compile({ title: "Message", anyOf, $defs }, "Message", {
  bannerComment: "// The messages of dragonrules. Generated from its JSON Schemas by `make generate`.",
  ignoreMinAndMaxItems: true,
});

const file = new URL("dragonrules.d.ts", folder);
if (!process.argv.includes("--check")) {
  writeFileSync(file, types);
} else if (readFileSync(file, "utf8") !== types) {
  console.error("docs/schemas/dragonrules.d.ts is stale: run make generate");
  process.exit(1);
}
