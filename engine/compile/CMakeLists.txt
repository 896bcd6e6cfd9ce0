# From a Model to a Program: batching, partitions, the schedule and its places in the arena.
arenascope_library(compile
    PUBLIC arenascope::execute arenascope::load
    PRIVATE arenascope::all_backends arenascope::memory arenascope::passes)
