export { onRequestError, register } from './register';
