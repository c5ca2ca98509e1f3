// Reads WAV and Ogg files: mono or stereo, of any depth and rate.
#pragma once

#include "hindsight/core/error.hpp"
#include "hindsight/core/recording.hpp"

namespace hs {

// A long Ogg Vorbis file stays compressed. All else becomes 16-bit samples.
Result<Recording> read_recording(const std::string& path);

// In LUFS, from a few seconds taken from all over the file.
Result<double> estimate_loudness(const std::string& path);

}  // namespace hs
