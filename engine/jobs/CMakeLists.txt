if(ARENASCOPE_VISION)
    set(vision frames predict project scoring)
endif()
if(ARENASCOPE_HUB)
    set(fetch fetch)
endif()
# The capabilities: each is one function from a request to a report.
arenascope_library(jobs FOLDERS capacity remote ${fetch} ${vision}
    PUBLIC arenascope::cpu arenascope::insight arenascope::memory arenascope::requests
           arenascope::results
    PRIVATE arenascope::csv arenascope::npy arenascope::onnx arenascope::remote fmt::fmt)
if(ARENASCOPE_VISION)
    target_link_libraries(arenascope_jobs
        PUBLIC arenascope::prediction_rows arenascope::score
        PRIVATE arenascope::config arenascope::quantize)
endif()
if(ARENASCOPE_HUB)
    target_link_libraries(arenascope_jobs PUBLIC arenascope::hub)
endif()
