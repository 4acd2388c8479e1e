/** The least that an app would write by hand: an id in a store and in the response, with no route, error or end. */
export function patchByHand() {
  const { AsyncLocalStorage } = process.getBuiltinModule('node:async_hooks');
  const { prototype } = process.getBuiltinModule('node:http').Server;
  const storage = new AsyncLocalStorage();
  const { emit } = prototype;
  prototype.emit = function (event, req, res, ...rest) {
    if (event !== 'request') return emit.call(this, event, req, res, ...rest);
    const id = req.headers['x-request-id'] ?? crypto.randomUUID();
    res.setHeader('x-request-id', id);
    return storage.run(id, () => emit.call(this, event, req, res));
  };
}
