// Writes the synthesiser's samples as a 16-bit mono WAV.
#pragma once

#include <span>

#include "hindsight/core/error.hpp"

namespace hs {

Result<> write_wav(const std::string& path, std::span<const float> samples);

}  // namespace hs
