arenascope_library(core PUBLIC Threads::Threads tl::expected
    PRIVATE fmt::fmt Iconv::Iconv PkgConfig::Nettle ${CMAKE_DL_LIBS})
