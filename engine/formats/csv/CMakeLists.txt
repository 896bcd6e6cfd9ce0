arenascope_library(csv PUBLIC arenascope::memory)
