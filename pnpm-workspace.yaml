packages:
  - packages/*
  - examples/*
  - bench
autoInstallPeers: false
ignoreScripts: true
