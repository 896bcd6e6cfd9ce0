# What a front can ask for, as plain values and as the arguments that they are saved as.
arenascope_library(requests PUBLIC arenascope::capacity arenascope::edit PRIVATE arenascope::remote fmt::fmt)
if(ARENASCOPE_VISION)
    target_link_libraries(arenascope_requests PRIVATE arenascope::vision)
    target_compile_definitions(arenascope_requests PUBLIC ARENASCOPE_VISION)
endif()
if(ARENASCOPE_HUB)
    target_compile_definitions(arenascope_requests PUBLIC ARENASCOPE_HUB)
endif()
