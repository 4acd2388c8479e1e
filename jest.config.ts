/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

const shared = {
  transform: {
    '\\.tsx?$|/node_modules/(cookie|path-to-regexp)/': ['@swc/jest', { jsc: { target: 'es2023' } }],
  },
  // Fastify and its plugins require these ES modules, which Jest cannot do by itself before Node 24.
  transformIgnorePatterns: ['/node_modules/(?!.*(cookie|path-to-regexp)/)'],
  moduleNameMapper: {
    '^@throughline/(\\w+)/(\\w+)$': '<rootDir>/packages/$1/src/$2.ts',
    '^@throughline/(\\w+)$': '<rootDir>/packages/$1/src/index.ts',
    '^#testing/(.+)$': '<rootDir>/testing/$1.ts',
  },
  modulePathIgnorePatterns: ['/dist/'],
} satisfies Config;

const config: Config = {
  testTimeout: 120_000,
  maxWorkers: 2,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['**/*.test.ts'],
      testPathIgnorePatterns: ['/node_modules/', '/fixtures/', '\\.service\\.test\\.ts$'],
    },
    // These need more than Node: a database, a browser, another runtime. `.ci/run` provides them.
    { ...shared, displayName: 'services', testMatch: ['**/*.service.test.ts'] },
  ],
};

export default config;
