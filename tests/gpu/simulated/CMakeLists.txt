# The card's cases and those of this folder, on the stand-in.
arenascope_gtest(simulated arenascope_card_cases arenascope::cuda_stand_in arenascope::heap_hooks)
