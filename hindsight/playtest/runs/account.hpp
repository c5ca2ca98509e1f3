// All that one job has to tell. Every figure in a report is made from these, in the jobs' order,
// so it does not matter where or when each was run.
#pragma once

#include "hindsight/core/map.hpp"
#include "hindsight/sim/remarks.hpp"

namespace hs {

enum class RunEnding : u8 { unfinished, won, lost, stuck, failed };
HS_ENUM(RunEnding, unfinished, won, lost, stuck, failed);

enum class FaultKind : u8 { crash, hang, invariant, save, soft_lock, dead_end };
HS_ENUM(FaultKind, crash, hang, invariant, save, soft_lock, dead_end);

struct Fault {
    FaultKind kind = FaultKind::crash;
    std::string message;
    Name stage;
    i64 tick = 0;
    i64 beat = 0;      // run the job again to this beat, and its tape ends with the cause
    Name disturbance;  // that led to a soft-lock
};
HS_FIELDS(Fault, kind, message, stage, tick, beat, disturbance);

// All the time that a run spent at one milestone.
struct Visit {
    Name stage;
    i32 ticks = 0;
    i32 deaths = 0;
    float damage = 0;
};
HS_FIELDS(Visit, stage, ticks, deaths, damage);

struct Fall {
    Name level;
    Name cause;
    Vec2 at;
    i64 tick = 0;
};
HS_FIELDS(Fall, level, cause, at, tick);

struct SearchCount {
    i32 branches = 0;
    i32 strayed = 0;    // the expert was stuck, but not for good
    i32 positions = 0;  // of a discrete game
    bool complete = false;
};
HS_FIELDS(SearchCount, branches, strayed, positions, complete);

struct Account {
    RunEnding ending = RunEnding::unfinished;
    i64 ticks = 0;            // of the run
    i64 ticks_simulated = 0;  // by the whole job
    std::vector<Visit> visits;
    std::vector<Fall> falls;
    Map<Name, double> damage;
    Map<Name, double> metrics;
    std::vector<LogLine> log;
    Bytes met;  // see coverage.hpp
    SearchCount search;
    std::vector<Fault> faults;
};
HS_FIELDS(Account, ending, ticks, ticks_simulated, visits, falls, damage, metrics, log, met, search,
          faults);

Bytes encode_account(const Account& account);
Result<Account> decode_account(std::span<const u8> bytes);

// Faults with the same signature are taken to have one cause. Numbers in a message do not count.
std::string signature_of(const Fault& fault);

}  // namespace hs
