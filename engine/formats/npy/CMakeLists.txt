arenascope_library(npy PUBLIC arenascope::core)
