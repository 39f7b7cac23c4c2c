// Prints Dolos's similarity for each pair of the Java files given, with its default settings.
// Run it in a folder where @dodona/dolos-lib is installed.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const library = createRequire(`${process.cwd()}/`).resolve("@dodona/dolos-lib");
const { Dolos } = await import(pathToFileURL(library));
const start = performance.now();
const report = await new Dolos({ language: "java" }).analyzePaths(process.argv.slice(2));
const pairs = report.allPairs().map((p) => [p.leftFile.path, p.rightFile.path, p.similarity]);
console.log(JSON.stringify({ pairs, seconds: (performance.now() - start) / 1000 }));
