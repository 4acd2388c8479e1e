CREATE TABLE notes (tenant text NOT NULL DEFAULT current_setting('app.tenant'), body text NOT NULL);

ALTER TABLE notes ENABLE ROW LEVEL SECURITY;
-- Without this, the table's owner sees every row.
ALTER TABLE notes FORCE ROW LEVEL SECURITY;
-- After a transaction that has set it, the setting is '' on that connection, not NULL.
CREATE POLICY own_rows ON notes USING (tenant = nullif(current_setting('app.tenant', true), ''));
