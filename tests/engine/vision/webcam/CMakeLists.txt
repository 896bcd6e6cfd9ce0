arenascope_gtest(webcam arenascope::vision)
# So that the codecs module's calls of the kernel reach the stand-in too.
set_target_properties(webcam_test PROPERTIES ENABLE_EXPORTS ON)
