// What the build puts inside a game's program, so that it runs from any folder.
#pragma once

#include <span>
#include <string_view>

namespace hs {

struct Embedded {
    std::string_view name;        // of the CMake target
    std::string_view code_stamp;  // a hash of the sources that its rules are made of
    std::span<const unsigned char> pack;
};

Embedded embedded();

}  // namespace hs
