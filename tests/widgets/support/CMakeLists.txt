arenascope_library(qt_test_support PUBLIC Qt6::Test Qt6::Widgets)
