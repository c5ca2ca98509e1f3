// WAV and Ogg files for tests.
#pragma once

#include <sndfile.h>

#include <string>

#include "hindsight/core/types.hpp"

namespace hs::test {

constexpr int ogg_vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;

// Sines of amplitude 0.5, one to a channel.
struct SineFile {
    int format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    i32 rate = 44100;
    double seconds = 0.5;
    std::vector<double> pitches{500};
};

void write_sines(const std::string& path, const SineFile& file);

}  // namespace hs::test
