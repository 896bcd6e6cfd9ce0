# What both fronts do round a sweep: trials in new processes with their flags, and tables of the results.
arenascope_library(sweeps PUBLIC arenascope::measure PRIVATE arenascope::user_text fmt::fmt)
