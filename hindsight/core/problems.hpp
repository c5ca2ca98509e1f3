// Everything that is wrong with some input, gathered so that one run reports it all.
#pragma once

#include "hindsight/core/error.hpp"
#include "hindsight/core/value.hpp"

namespace hs {

// Each line reads as a compiler's does: "enemies.toml:12: error: enemies.bat.speed: ...".
class Problems {
public:
    void error(const Source& where, std::string_view message);
    void warn(const Source& where, std::string_view message);

    i32 error_count() const { return error_count_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

    // Once this is true further errors are only counted, so nobody need work out their wording.
    bool full() const;

    // All the errors as one, or success if there are none.
    Result<> result() const;

private:
    std::string errors_;
    i32 error_count_ = 0;
    std::vector<std::string> warnings_;
};

}  // namespace hs
