# Executors of up to 8 cores are laid out and tried, and draw no fat-executor warning.
cores: {preferred: 8, max: 8}

# A job that is resized anyway moves to wider executors, rather than keeping its cores.
preference: [errors, team-objections, warnings, recipe, scale, heap-under-cap, more-cores]
