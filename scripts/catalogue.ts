import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { loadRuleFiles } from '@prosevet/core/engine/rule-files';
import { UserError } from '@prosevet/core/errors';
import { unicodeEscape } from '@prosevet/core/text';

const RULES = 'packages/core/rules';
const GENERATED = 'packages/core/generated';

/** Compiles the shipped rules and proves their examples, so that a run parses no YAML. */
export async function writeCatalogue(): Promise<void> {
  const sources = readdirSync(RULES)
    .sort()
    .map((name) => ({ name: `${RULES}/${name}`, text: readFileSync(`${RULES}/${name}`, 'utf8') }));
  const categories = await loadRuleFiles(sources, 'shipped', []).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exit(1);
  });
  mkdirSync(GENERATED, { recursive: true });
  // V8 parses JSON in a string faster than the same data as code.
  const literal = JSON.stringify(asAscii(JSON.stringify(categories)));
  writeFileSync(`${GENERATED}/catalogue.ts`, `export const catalogueJson: string = ${literal};\n`);
}

/** A hash of all that decides a scan, so that no build ever reads another's cached results. */
export function writeEngineId(): void {
  const files = [RULES, 'packages/core/src', 'packages/cli/src/workspace/scanning'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.test)\.(?:ts|yml)$/.test(name))
      .map((name) => `${folder}/${name}`),
  );
  const hash = createHash('sha256');
  for (const file of ['package.json', ...files.sort()]) hash.update(readFileSync(file));
  writeFileSync(`${GENERATED}/engine-id.ts`, `export const engineId: string = '${hash.digest('hex')}';\n`);
}

/** For JSON and JavaScript. V8 stores and parses an ASCII string at half the cost. */
export function asAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, unicodeEscape);
}
