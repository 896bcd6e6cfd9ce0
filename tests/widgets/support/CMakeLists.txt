arenascope_library(qt_test_support UNOPTIMISED PUBLIC Qt6::Test Qt6::Widgets)
