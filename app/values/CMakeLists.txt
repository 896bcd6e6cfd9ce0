# Reads the values that users type, for both fronts.
arenascope_library(values PUBLIC arenascope::core)
