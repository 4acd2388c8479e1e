// npm run bench -- [servers | wide | viewer] [--only PATTERN] [--framework NAME] [--runs N] [--rounds N]
import { parseArgs } from 'node:util';
import { compareServers } from './servers';
import { variants, type Framework, type Variant } from './variants';
import { benchViewer } from './viewer';
import { timeInterfaces } from './wide/wide';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    framework: { type: 'string', multiple: true, default: ['express', 'fastify'] },
    only: { type: 'string', default: '' },
    runs: { type: 'string', default: '3' },
    rounds: { type: 'string', default: '20' },
  },
});
const wanted = new RegExp(values.only, 'i');

const parts: Record<string, () => unknown> = {
  async servers() {
    const chosen = (Object.keys(variants) as Variant[]).filter(
      (variant) => variant === 'bare' || wanted.test(variant),
    );
    for (const framework of values.framework as Framework[]) {
      await compareServers(framework, chosen, Number(values.runs), Number(values.rounds));
    }
  },
  wide: () => timeInterfaces(wanted),
  viewer: benchViewer,
};

const [part = 'servers'] = positionals;
if (!Object.hasOwn(parts, part))
  throw new Error(`There is no benchmark "${part}". Choose from: ${Object.keys(parts).join(', ')}.`);
void parts[part]!();
