about_dozy = Half asleep. Slow, and misses a lot.
about_burp = Busy eating. Slaps late, and often at nothing.
about_diva = Brilliant one moment, gazing away the next.
about_kaboom = Jumpy. Very quick, but slaps at anything.
about_duchess = Steady. Never hurries, and hardly ever slips.
about_sly = Sharp and quick, and misses almost nothing.
