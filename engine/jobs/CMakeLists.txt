# The capabilities: each is one function from a request to a report.
arenascope_library(jobs
    PUBLIC arenascope::cpu arenascope::insight arenascope::memory arenascope::requests
           arenascope::results
    PRIVATE arenascope::csv arenascope::npy fmt::fmt)
if(ARENASCOPE_VISION)
    target_link_libraries(arenascope_jobs PRIVATE arenascope::vision)
endif()
