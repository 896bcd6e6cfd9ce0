# Plays a load of frames against workers, and finds the most that stays within a latency budget.
arenascope_library(capacity PUBLIC arenascope::measure)
