packages:
  - packages/*
  - examples/*
  - bench
  - testing/sdk3
autoInstallPeers: false
ignoreScripts: true
overrides:
  # Nest pins its own Fastify, and plugins add their types to one copy only.
  '@nestjs/platform-fastify>fastify': ^5.12.10
