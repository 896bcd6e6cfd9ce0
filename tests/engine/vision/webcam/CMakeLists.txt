arenascope_gtest(webcam arenascope::vision)
# So that OpenCV's calls of the kernel reach the stand-in too.
set_target_properties(webcam_test PROPERTIES ENABLE_EXPORTS ON)
