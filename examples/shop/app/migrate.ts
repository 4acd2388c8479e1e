import { closeDatabase, pool } from './database';

void pool
  .query(
    `create table accounts (email text primary key, tenant text not null unique, salt bytea not null, hash bytea not null);
    create table products (tenant text, sku text, cents int not null, image bytea, primary key (tenant, sku));
    create table orders (id serial primary key, tenant text not null, sku text not null, shipped boolean not null default false);
    create table audit (tenant text not null, request_id text not null, action text not null);`,
  )
  .finally(closeDatabase);
