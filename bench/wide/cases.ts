import type { Case } from './case';
import { contextCases } from './context-cases';
import { httpCases } from './http-cases';
import { toolCases } from './tool-cases';

export const cases: Record<string, Case> = { ...contextCases, ...httpCases, ...toolCases };
