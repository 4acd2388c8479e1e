export { QUEUE_PHASES, servedBy, type Phase, type ServedBy } from './resources/resource-kinds';
export { placeOf, relativePath, type Place } from './terminal/place';
