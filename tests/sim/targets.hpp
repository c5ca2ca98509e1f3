// Runs a check on every instruction set that Highway has compiled and this CPU can run.
#pragma once

#include <hwy/targets.h>
#include <rapidcheck.h>

namespace hs::test {

// For use inside a property, whose log then ends with the target that failed.
void on_every_target(auto check) {
    struct Restore {
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    } const restore;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        RC_LOG() << hwy::TargetName(target) << '\n';
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
}

}  // namespace hs::test
