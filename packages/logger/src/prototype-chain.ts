/** The object and its prototypes, nearest first. In pino and winston, a child logger inherits from its parent. */
export function listPrototypeChain<Link extends object>(object: object): Link[] {
  const chain: Link[] = [];
  for (let link: unknown = object; link !== null; link = Object.getPrototypeOf(link))
    chain.push(link as Link);
  return chain;
}
