if(ARENASCOPE_CLI)
    add_subdirectory(cli)
endif()
