import { parseArgs } from 'node:util';
import { compareServers } from './servers';
import { variants, type Framework, type Variant } from './variants';

const { values } = parseArgs({
  options: {
    framework: { type: 'string', multiple: true, default: ['express', 'fastify'] },
    only: { type: 'string', default: '' },
    runs: { type: 'string', default: '3' },
    rounds: { type: 'string', default: '15' },
  },
});

async function main(): Promise<void> {
  const wanted = new RegExp(values.only, 'i');
  const chosen = (Object.keys(variants) as Variant[]).filter(
    (variant) => variant === 'bare' || wanted.test(variant),
  );
  for (const framework of values.framework as Framework[]) {
    await compareServers(framework, chosen, Number(values.runs), Number(values.rounds));
  }
}

void main();
