arenascope_library(backend PUBLIC arenascope::graph)
arenascope_add_subdirectories()
