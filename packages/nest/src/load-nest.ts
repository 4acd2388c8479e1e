// All that we load of Nest. It has to be the very copy that the application runs, since Nest injects by class.
import type * as Core from '@nestjs/core';
import type * as Rx from 'rxjs';

export interface Nest {
  readonly core: typeof Core;
  readonly rxjs: typeof Rx;
  /** The prototypes of its classes. One is missing if its package is not installed, or its file has moved. */
  readonly prototypes: { readonly [Name in keyof typeof CLASS_FILES]?: object };
}

/** Written out, so that a bundler sees them. The `catch` tells it that a package may be missing. */
const IMPORTS = {
  rxjs: () => import('rxjs'),
  '@nestjs/core': () => import('@nestjs/core'),
  '@nestjs/core/exceptions/exceptions-handler.js': () =>
    import('@nestjs/core/exceptions/exceptions-handler.js'),
  '@nestjs/microservices': () => import('@nestjs/microservices').catch(ignore),
  '@nestjs/microservices/listeners-controller.js': () =>
    import('@nestjs/microservices/listeners-controller.js').catch(ignore),
  '@nestjs/microservices/context/rpc-proxy.js': () =>
    import('@nestjs/microservices/context/rpc-proxy.js').catch(ignore),
  '@nestjs/websockets': () => import('@nestjs/websockets').catch(ignore),
  '@nestjs/websockets/context/ws-proxy.js': () =>
    import('@nestjs/websockets/context/ws-proxy.js').catch(ignore),
};

type Specifier = keyof typeof IMPORTS;

const CLASS_FILES = {
  ExceptionsHandler: '@nestjs/core/exceptions/exceptions-handler.js',
  Server: '@nestjs/microservices',
  ListenersController: '@nestjs/microservices/listeners-controller.js',
  RpcProxy: '@nestjs/microservices/context/rpc-proxy.js',
  WsException: '@nestjs/websockets',
  WsProxy: '@nestjs/websockets/context/ws-proxy.js',
} as const satisfies Record<string, Specifier>;

function ignore(): void {}

/** Under tsx, `require` and `import` give two copies of an ES module. Under Jest, only one of them works. */
function isNestRequired(): boolean {
  try {
    return require.resolve('@nestjs/core') in require.cache;
  } catch {
    return false;
  }
}

export async function loadNest(): Promise<Nest> {
  // The application may require Nest only after the file that calls us.
  await Promise.resolve();
  const isRequired = isNestRequired();
  const load = async (specifier: Specifier): Promise<unknown> =>
    isRequired ? module.require(specifier) : IMPORTS[specifier]();

  const core = await load('@nestjs/core').catch((cause: unknown) => {
    throw new Error(
      'throughline/nest cannot load @nestjs/core.\nFix: install throughline in the same project as Nest.',
      { cause },
    );
  });
  const prototypes: Record<string, object | undefined> = {};
  for (const [name, file] of Object.entries(CLASS_FILES)) {
    const exported = (await load(file).catch(ignore)) as
      | Record<string, { prototype: object } | undefined>
      | undefined;
    prototypes[name] = exported?.[name]?.prototype;
  }
  return { core: core as typeof Core, rxjs: (await load('rxjs')) as typeof Rx, prototypes };
}
