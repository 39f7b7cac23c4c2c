// Takes the types out of files, as a resident compiler (see judge.languages.resident). No line moves.
"use strict";

const fs = require("node:fs");
const { transform } = require(process.argv[2]);

const REQUESTS = 3, REPLIES = 4;

function stripped(files) {
  const made = [];
  for (const [name, text] of files) {
    try {
      const { code } = transform(text, { transforms: ["typescript"], disableESTransforms: true });
      made.push([name, Buffer.from(code).toString("base64")]);
    } catch (error) {
      if (!error.loc) throw error;
      return `${name}:${error.loc.line}: error: ${error.message.replace(/ \(\d+:\d+\)$/, "")}\n`;
    }
  }
  return made;
}

require("node:readline")
  .createInterface({ input: fs.createReadStream("", { fd: REQUESTS }) })
  .on("line", (line) => fs.writeFileSync(REPLIES, JSON.stringify(stripped(JSON.parse(line))) + "\n"));
