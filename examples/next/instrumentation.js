export { register } from 'throughline/next';
