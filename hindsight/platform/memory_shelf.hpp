// A shelf that lasts only as long as its files are held, for play that should leave nothing behind.
#pragma once

#include <map>

#include "hindsight/platform/shelf.hpp"

namespace hs {

using MemoryFiles = std::map<std::string, Bytes>;

std::unique_ptr<Shelf> open_memory(
    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>());

}  // namespace hs
