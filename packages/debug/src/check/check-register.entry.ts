// `node --require throughline/debug/register`
import { installWithoutCli } from '@throughline/checker';

installWithoutCli();
