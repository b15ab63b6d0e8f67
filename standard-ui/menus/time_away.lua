-- The figures of time away. Only an open world can be asked for them, so a spec checks that these are the same.
return { safe_hours = 72, days = 7, most_days = 28 }
