arenascope_library(memory PUBLIC arenascope::core)
