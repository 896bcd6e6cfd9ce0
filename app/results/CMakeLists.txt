# What both fronts do round a sweep: trials in new processes with their flags, and tables of the results.
arenascope_library(results PUBLIC arenascope::measure PRIVATE arenascope::values fmt::fmt)
