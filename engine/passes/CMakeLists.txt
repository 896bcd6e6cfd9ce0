arenascope_library(passes PUBLIC arenascope::graph)
