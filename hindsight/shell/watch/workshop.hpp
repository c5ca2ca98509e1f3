// Where a program was built. The build writes this in a file beside the program, GAME.watch, so
// that neither the program nor its pack holds anyone's paths.
#pragma once

#include "hindsight/core/error.hpp"

namespace hs {

struct Workshop {
    std::string program;
    std::string root;     // of the project. Messages name files from here
    std::string content;  // from `root`
    std::string tool;
    std::string kit;  // more content, from `root`; empty in a game that has no kit

    // For this program. Fails, saying what to do, if any part is not there.
    static Result<Workshop> find();
};

}  // namespace hs
