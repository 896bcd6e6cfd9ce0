# A compiled Program, and what runs it.
arenascope_library(execute PUBLIC arenascope::backend PRIVATE arenascope::memory)
