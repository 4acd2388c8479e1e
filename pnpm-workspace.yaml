packages:
  - packages/*
  - examples/*
  - bench
  - testing/*
autoInstallPeers: false
ignoreScripts: true
overrides:
  # Nest pins its own Fastify, and plugins add their types to one copy only.
  '@nestjs/platform-fastify>fastify': ^5.12.10
  # What Express 5 resolves to in older lockfiles. It forgets the patterns of mounts.
  'express@5.1.0>router': 2.2.0
