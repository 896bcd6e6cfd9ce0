#pragma once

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
inline auto wireFields(ProfileReport& report) {
    return std::tie(report.profiles, report.peers, report.peerFailure, report.machine,
                    report.otherProfile);
}

ARENASCOPE_WIRE_FIELDS(TensorError, tensor, error)
ARENASCOPE_WIRE_FIELDS(LayerCheck, maxError, tolerance, firstDifference, mostDrift)
inline auto wireFields(FirstDifference& first) {
    return std::tie(first.tensor, first.error, first.node, first.op);
}
ARENASCOPE_WIRE_FIELDS(Verification, tolerance, maxError, outputs, unchecked, layers,
                       firstDifference)
inline auto wireFields(VerifyReport& report) {
    return std::tie(report.fallbacks, report.result, report.precisions, report.machine);
}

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
inline auto wireFields(CapacityReport& report) {
    return std::tie(report.machine, report.result);
}

} // namespace arenascope
