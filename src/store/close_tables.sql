-- Takes back what the database has granted on our tables by default. On Supabase that would let anybody read them.
-- It does so once for each table, so that what the host grants afterwards stays. A table is marked by a comment
-- with its number, which changes when a dump is restored and the defaults apply again.
DO $$
DECLARE
    ours record;
    other text;
BEGIN
    -- Servers that start together take turns.
    PERFORM pg_advisory_xact_lock(hashtext('tictactoe closes its tables'));
    FOR ours IN
        SELECT oid, relowner, relnamespace, format('Closed to other roles (%s)', oid) AS mark
        FROM pg_class
        WHERE relname IN ('games', 'earlier_games', 'rooms', 'tournaments', 'signing_keys', '_sqlx_migrations')
            AND pg_table_is_visible(oid) AND pg_has_role(relowner, 'USAGE')
    LOOP
        CONTINUE WHEN obj_description(ours.oid, 'pg_class') = ours.mark;
        FOR other IN
            SELECT DISTINCT CASE WHEN grantee = 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
            FROM pg_default_acl, aclexplode(defaclacl)
            WHERE defaclobjtype = 'r' AND defaclrole = ours.relowner
                AND defaclnamespace IN (0, ours.relnamespace) AND grantee <> ours.relowner
        LOOP
            EXECUTE format('REVOKE ALL ON %s FROM %s CASCADE', ours.oid::regclass, other);
        END LOOP;
        EXECUTE format('COMMENT ON TABLE %s IS %L', ours.oid::regclass, ours.mark);
    END LOOP;
END
$$
