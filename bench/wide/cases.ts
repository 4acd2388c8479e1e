import type { Case } from './case';
import { contextCases } from './context-cases';
import { httpCases } from './http-cases';
import { scopeCases } from './scope-cases';
import { toolCases } from './tool-cases';

export const cases: Record<string, Case> = { ...contextCases, ...scopeCases, ...httpCases, ...toolCases };
