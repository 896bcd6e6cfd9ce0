if(ARENASCOPE_VISION)
    set(scoring scoring)
endif()
# The capabilities: each is one function from a request to a report.
arenascope_library(jobs FOLDERS ${scoring}
    PUBLIC arenascope::cpu arenascope::insight arenascope::memory arenascope::requests
           arenascope::results
    PRIVATE arenascope::csv arenascope::npy fmt::fmt)
if(ARENASCOPE_VISION)
    target_link_libraries(arenascope_jobs
        PUBLIC arenascope::score
        PRIVATE arenascope::onnx arenascope::quantize)
endif()
