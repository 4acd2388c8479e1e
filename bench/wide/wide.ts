import { execFileSync } from 'node:child_process';
import { compile } from '../compile';
import { spread } from '../spread';
import { cases } from './cases';
import { processCases } from './processes';

/** Prints the cost of each thing that users call, on small and large inputs. */
export function timeInterfaces(wanted: RegExp): void {
  const program = compile('wide/time-case');
  const print = (name: string, figure: string): void => console.log(`  ${name.padEnd(48)} ${figure}`);

  console.log(`\nNode ${process.versions.node}: CPU added by one use, in µs, median (range)`);
  for (const [name, { sizes }] of Object.entries(cases).filter(([name]) => wanted.test(name))) {
    for (const size of sizes) {
      const batches = execFileSync(process.execPath, [program, name, String(size)], { encoding: 'utf8' });
      print(sizes.length === 1 ? name : `${name}: ${size}`, spread(JSON.parse(batches), 2));
    }
  }
  console.log('\nWhole processes');
  for (const [name, measure] of Object.entries(processCases))
    if (wanted.test(name)) print(name, spread(measure(), 2));
}
