arenascope_library(npy PUBLIC arenascope::core PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(arenascope_npy SYSTEM PRIVATE "${LIBZIP_INCLUDE_DIR}")
