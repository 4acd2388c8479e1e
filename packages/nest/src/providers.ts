import type { ModulesContainer } from '@nestjs/core';

/** The class of each provider in an application, with the name of its token. */
export type ProviderClasses = ReadonlyArray<{ readonly name: unknown; readonly metatype: Function }>;

/** Through these we reach the classes of optional packages such as @nestjs/schedule, with no need to load them. */
export function listProviderClasses(modules: ModulesContainer): ProviderClasses {
  return [...modules.values()]
    .flatMap(({ providers }) => [...providers.values()])
    .flatMap(({ name, metatype }) => (metatype?.prototype ? [{ name, metatype }] : []));
}

export function findPrototypes(classes: ProviderClasses, name: string): object[] {
  return classes
    .filter((provider) => provider.name === name)
    .map(({ metatype }) => metatype.prototype as object);
}
