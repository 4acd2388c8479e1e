packages:
  - packages/*
  - examples/*
  - bench
  - testing/sdk3
autoInstallPeers: false
ignoreScripts: true
