import { blocked } from './blocked';
import { crossed } from './crossed';
import type { Evidence } from './evidence';
import type { Finding } from './finding';
import { healed } from './healed';
import { lost } from './lost';
import { merge } from './merge';
import { outlived } from './outlived';
import { retained } from './retained';
import { starved } from './starved';
import { unfinished } from './unfinished';

const CHECKS = [crossed, lost, outlived, retained, blocked, starved, unfinished, healed];

export function diagnose(evidence: Evidence): Finding[] {
  return merge(CHECKS.flatMap((check) => check(evidence)));
}
