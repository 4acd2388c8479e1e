import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { callbackify, promisify } from 'node:util';
import { RedisStore } from 'connect-redis';
import { Router } from 'express';
import session from 'express-session';
import passport from 'passport';
import { Strategy } from 'passport-local';
import { pool } from './database';
import type { Redis } from './redis';
import { log, tenant } from './telemetry';

interface Account {
  readonly email: string;
  readonly tenant: string;
  readonly salt: Buffer;
  readonly hash: Buffer;
}

const hashPassword = promisify<string, Buffer, number, Buffer>(scrypt);
const HASH_BYTES = 32;

async function findAccount(email: string): Promise<Account | false> {
  const { rows } = await pool.query<Account>('select * from accounts where email = $1', [email]);
  return rows[0] ?? false;
}

async function verify(email: string, password: string): Promise<Account | false> {
  const account = await findAccount(email);
  const valid =
    account && timingSafeEqual(account.hash, await hashPassword(password, account.salt, HASH_BYTES));
  log.info({ email, valid }, 'password checked');
  return valid && account;
}

passport.use(new Strategy({ usernameField: 'email' }, callbackify(verify)));
passport.serializeUser((account, done) => done(null, (account as Account).email));
passport.deserializeUser(callbackify(findAccount));

/** Sign-up and login. Every later route has a logged-in account, and its tenant in the context. */
export function accounts(redis: Redis): Router {
  const router = Router();
  const store = new RedisStore({ client: redis });
  const secret = randomBytes(32).toString('hex');
  router.use(session({ store, secret, resave: false, saveUninitialized: false }), passport.session());

  router.post('/signup', async (req, res) => {
    const { email, password, tenant: name } = req.body ?? {};
    if (![email, password, name].every((field) => typeof field === 'string'))
      return res.status(400).json({ error: 'Send an email, a password and a tenant.' });
    const salt = randomBytes(16);
    const row = [email, name, salt, await hashPassword(password, salt, HASH_BYTES)];
    const added = await pool.query(
      'insert into accounts values ($1, $2, $3, $4) on conflict do nothing',
      row,
    );
    return res.sendStatus(added.rowCount === 1 ? 201 : 409);
  });
  router.post('/login', passport.authenticate('local'), (_req, res) => res.sendStatus(204));

  return router.use((req, res, next) => {
    if (req.user === undefined) return res.sendStatus(401);
    tenant.set((req.user as Account).tenant);
    return next();
  });
}
