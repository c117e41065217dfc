// Lists the keys of the content format that schema/ does not describe, and descriptions of keys that are gone.
import { jsonSchema } from "../src/content/json-schema.js";
import { describeSchema } from "./describe-schema.js";

const { missing, unused } = describeSchema(jsonSchema());
for (const key of missing) console.error(`No description of ${key}`);
for (const key of unused) console.error(`No such key as ${key}`);
process.exitCode = missing.length + unused.length > 0 ? 1 : 0;
