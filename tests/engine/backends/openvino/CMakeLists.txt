# Its threads and its caches are never freed, and it was built with no sanitizer.
if(NOT ARENASCOPE_SANITIZERS)
    arenascope_gtest(openvino arenascope::measure)
endif()
