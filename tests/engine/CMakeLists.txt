if(NOT ARENASCOPE_VISION)
    set(omitted vision)
endif()
arenascope_add_subdirectories(EXCEPT ${omitted})
