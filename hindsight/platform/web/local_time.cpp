// Without Emscripten's own script, its C library knows no time zone.
#include <ctime>

#include "hindsight/platform/web/bridge.hpp"

HS_IMPORT(minutesBehindUtc) int page_minutes_behind_utc(double seconds_since_1970);

// The C library's own calendar. It fails only for a year that does not fit.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __secs_to_tm(long long seconds, std::tm* into);

extern "C" std::tm* localtime(const std::time_t* time) {
    static std::tm local;
    const int behind = 60 * page_minutes_behind_utc(static_cast<double>(*time));
    return __secs_to_tm(*time - behind, &local) == 0 ? &local : nullptr;
}
