#pragma once

#include "engine/compile/backend_list.h"
#include "engine/jobs/capacity/capacity.h"
#include "engine/jobs/machine.h"
#include "engine/jobs/peak.h"
#include "engine/jobs/profile.h"
#include "engine/jobs/verify.h"
#include "engine/remote/protocol.h"

// How reports travel. What the near end knows itself, such as its models, does not. A sweep goes as
// a results file does.

namespace arenascope {

ARENASCOPE_WIRE_ENUM(Precision, Int8)
ARENASCOPE_WIRE_FIELDS(EngineInfo, instructionSet, libraries)
ARENASCOPE_WIRE_FIELDS(Machine, processor, cores, memoryBytes, system, version, build, engine)
ARENASCOPE_WIRE_FIELDS(ListedBackend, name, whyUnusable, caveat, precisions)
ARENASCOPE_WIRE_FIELDS(MachineReport, machine, defaultThreads, backends)
ARENASCOPE_WIRE_FIELDS(SweepProgress, point, points, round, fraction, mostSecondsLeft)

namespace cpu {
ARENASCOPE_WIRE_FIELDS(Peak, gflops, gigabytesPerSecond)
}
ARENASCOPE_WIRE_FIELDS(PeakReport, machine, threads, peak, host)

ARENASCOPE_WIRE_FIELDS(Fallback, node, op, backend, reason)
ARENASCOPE_WIRE_FIELDS(ProgramFacts, fallbacks, card, precision, buildMs)
ARENASCOPE_WIRE_FIELDS(CardTimes, uploadMs, computeMs, downloadMs)
ARENASCOPE_WIRE_FIELDS(StepProfile, name, op, backend, kernel, precision, sourceNodes, ms, lowMs,
                       highMs, heapCalls, flops, bytes, owner)
ARENASCOPE_WIRE_FIELDS(Profile, title, program, threads, batch, runMs, profiledRunMs, passes, steps,
                       cardTimes, runs, warnings)
ARENASCOPE_WIRE_SOME_FIELDS(ProfileReport, it.profiles, it.peers, it.peerFailure, it.machine,
                            it.otherProfile)

ARENASCOPE_WIRE_FIELDS(TensorError, tensor, error)
ARENASCOPE_WIRE_FIELDS(LayerCheck, maxError, tolerance, firstDifference, mostDrift)
ARENASCOPE_WIRE_SOME_FIELDS(FirstDifference, it.tensor, it.error, it.node, it.op)
ARENASCOPE_WIRE_FIELDS(Verification, tolerance, maxError, outputs, unchecked, layers,
                       firstDifference)
ARENASCOPE_WIRE_SOME_FIELDS(VerifyReport, it.fallbacks, it.result, it.precisions, it.machine)

ARENASCOPE_WIRE_FIELDS(Setting, backend, threads, dims, batch, precision, model, modelName)
ARENASCOPE_WIRE_FIELDS(Load, amount, framesPerSecond)
ARENASCOPE_WIRE_FIELDS(StageMs, decode, prepare, model, interpret)
ARENASCOPE_WIRE_FIELDS(LoadRun, load, frames, late, isProven, latencyMs, medianMs, seconds,
                       waitingMs, stages, busyShare)
ARENASCOPE_WIRE_ENUM(LoadVerdict, Misses)
ARENASCOPE_WIRE_FIELDS(JudgedRun, run, verdict, grows)
ARENASCOPE_WIRE_FIELDS(ServingOption, setting, workers, memoryBytes, frameMs, estimatedMs,
                       estimatedMost, slowerFramesPerSecond, curve, runs)
ARENASCOPE_WIRE_FIELDS(CapacityResult, options, warnings, cancelled)
ARENASCOPE_WIRE_SOME_FIELDS(CapacityReport, it.machine, it.result)

/// Whether a stranger's figures can be drawn. A step's owner is not looked at.
inline bool isPossible(const ProfileReport& report) {
    const auto isTimed = [](const Profile& profile) {
        return profile.runMs > 0 && profile.threads > 0;
    };
    return report.profiles.size() == report.peers.size() + 1 && report.profiles[0].program &&
           std::ranges::all_of(report.peers,
                               [](auto& peer) { return !!backendRegistry().find(peer); }) &&
           std::ranges::all_of(report.profiles, isTimed);
}
inline bool isPossible(const cpu::Peak& peak) {
    return peak.gigabytesPerSecond > 0 && peak.gflops.contains(Precision::Float32) &&
           std::ranges::all_of(peak.gflops, [](const auto& rate) { return rate.second > 0; });
}

} // namespace arenascope
