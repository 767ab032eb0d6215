"""Reading what comes from outside: record text, links and typed JSON."""
