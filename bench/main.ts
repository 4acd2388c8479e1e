// npm run bench -- [PART]... [--only PATTERN] [--framework NAME] [--connections N] [--runs N] [--rounds N] [--swaps N]
import { parseArgs } from 'node:util';
import { compareTools } from './crossover';
import { compareInstructions } from './instructions';
import { benchLogs } from './logs';
import { benchNest } from './nest';
import { benchNext } from './next';
import { benchProfile } from './profile';
import { compareServers } from './servers';
import { tools, type Tool } from './tools';
import { variants, type Framework, type Variant } from './variants';
import { benchViewer } from './viewer';
import { timeInterfaces } from './wide/wide';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    framework: { type: 'string', multiple: true, default: ['express', 'fastify'] },
    only: { type: 'string', default: '' },
    runs: { type: 'string', default: '3' },
    swaps: { type: 'string', default: '10' },
    connections: { type: 'string', default: '16' },
    rounds: { type: 'string', default: '20' },
  },
});
const wanted = new RegExp(values.only, 'i');
const fields = (values.framework as Framework[]).map((framework) => ({
  framework,
  connections: Number(values.connections),
}));

const chosenVariants = (Object.keys(variants) as Variant[]).filter(
  (variant) => variant === 'bare' || wanted.test(variant),
);

const parts: Record<string, () => unknown> = {
  async servers() {
    for (const field of fields) {
      await compareServers(field, chosenVariants, Number(values.runs), Number(values.rounds));
    }
  },
  async instructions() {
    for (const { framework } of fields)
      await compareInstructions(framework, chosenVariants, Number(values.runs));
  },
  async tools() {
    const chosen = (Object.keys(tools) as Tool[]).filter((tool) => wanted.test(tool));
    if (chosen.length === 0) return;
    for (const field of fields) {
      await compareTools(field, chosen, Number(values.swaps));
    }
  },
  wide: () => timeInterfaces(wanted),
  logs: benchLogs,
  next: benchNext,
  nest: benchNest,
  profile: benchProfile,
  viewer: benchViewer,
};

async function main(chosen: string[]): Promise<void> {
  const unknown = chosen.find((part) => !Object.hasOwn(parts, part));
  if (unknown !== undefined)
    throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);
  for (const part of chosen) await parts[part]!();
}

void main(positionals.length > 0 ? positionals : ['servers', 'tools']);
