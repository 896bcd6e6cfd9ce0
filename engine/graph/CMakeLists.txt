arenascope_library(graph FOLDERS ops PUBLIC arenascope::core)
