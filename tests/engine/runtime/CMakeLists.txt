# load, compile, execute and edit, which only do anything together.
arenascope_gtest(runtime arenascope::edit arenascope::compile)
